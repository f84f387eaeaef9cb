//! A layout whose sizes may be open.

use oploom_graph::{Size, Values};
use oploom_tensor::Layout;
use oploom_validator::Result;

/// Where a tensor's elements lie in its buffer. An open size in its shape is at least 2.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strided {
    /// The size of each axis.
    pub shape: Vec<Size>,
    /// The stride of each, in elements.
    pub strides: Vec<Size>,
    /// The position of the element whose coordinates are all zero.
    pub origin: Size,
    /// The length of the buffer.
    pub span: Size,
    /// Whether the elements are in row-major order with no gaps.
    pub is_dense: bool,
}

impl Strided {
    /// Row-major order with no gaps.
    pub fn dense(shape: &[Size]) -> Result<Strided> {
        Layout::dense(&hints(shape))?;
        let shape = Vec::from_iter(shape.iter().map(|size| size.classed()));
        let layout = Strided::with_room(&shape, &shape);
        // No run's sizes may overflow where the hints do not.
        layout.span.decide_at_most(Layout::MOST_ELEMENTS);
        Ok(layout)
    }

    /// The first corner of a dense tensor whose shape is `room`.
    pub fn with_room(shape: &[Size], room: &[Size]) -> Strided {
        let (mut strides, mut span) = (vec![Size::ZERO; shape.len()], Size::ONE);
        for axis in (0..shape.len()).rev() {
            strides[axis] = if shape[axis] == 1 { Size::ZERO } else { span };
            span *= room[axis];
        }
        let is_dense = shape.iter().zip(room).skip(1).all(|(size, room)| size == room);
        Strided { shape: shape.to_vec(), strides, origin: Size::ZERO, span, is_dense }
    }

    /// The number of elements.
    pub fn elements(&self) -> Size {
        self.shape.iter().copied().product()
    }

    /// The layout in one run.
    pub fn at(&self, values: &Values) -> Result<Layout> {
        let shape = Vec::from_iter(self.shape.iter().map(|size| size.at(values) as usize));
        Layout::strided(&shape, &Vec::from_iter(self.strides.iter().map(|stride| stride.at(values) as isize)))
    }
}

impl From<&Layout> for Strided {
    fn from(layout: &Layout) -> Strided {
        Strided {
            shape: literals(layout.shape()),
            strides: layout.strides().iter().map(|&stride| stride.into()).collect(),
            origin: layout.origin().into(),
            span: layout.span().into(),
            is_dense: layout.is_dense(),
        }
    }
}

/// A shape in the run that is being planned for.
pub(crate) fn hints(shape: &[Size]) -> Vec<usize> {
    shape.iter().map(|size| size.hint() as usize).collect()
}

pub(crate) fn literals(shape: &[usize]) -> Vec<Size> {
    shape.iter().map(|&size| size.into()).collect()
}
