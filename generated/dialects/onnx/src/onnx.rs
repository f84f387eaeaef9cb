// Generated from spec/onnx by `cargo xtask regenerate`. Do not edit.

//! Operators of ONNX that compute shapes, and those that take them.
mod concat;
pub use self::concat::{concat, concat_into, CONCAT};
mod expand;
pub use self::expand::{expand, expand_into, EXPAND};
mod gather;
pub use self::gather::{gather, gather_into, GATHER, GatherOptions};
mod reshape;
pub use self::reshape::{reshape, reshape_into, RESHAPE, ReshapeOptions};
mod shape;
pub use self::shape::{shape, shape_into, SHAPE, ShapeOptions};
mod slice;
pub use self::slice::{slice, slice_into, SLICE, SliceOptions};
mod unsqueeze;
pub use self::unsqueeze::{unsqueeze, unsqueeze_into, UNSQUEEZE};
/// Builds a graph, with a method for each op. Each verifies its op at once, and one that fails adds nothing.
///
/// It derefs to its graph, so another dialect's builder can work [`on`](Self::on) the same one.
#[derive(Clone, Debug, Default)]
pub struct GraphBuilder<G = ::oploom::__private::Graph>(G);
impl GraphBuilder {
    /// A builder of an empty graph.
    pub fn new() -> Self {
        Self::default()
    }
    /// The graph, with these named outputs.
    pub fn build(
        mut self,
        outputs: &[(&str, ::oploom::__private::Value)],
    ) -> ::oploom::__private::Result<::oploom::__private::Graph> {
        self.0.name_outputs(outputs).map(|()| self.0)
    }
}
impl<G: ::core::borrow::BorrowMut<::oploom::__private::Graph>> GraphBuilder<G> {
    /// A builder that adds to `graph`, which it owns or borrows.
    pub fn on(graph: G) -> Self {
        Self(graph)
    }
    /// Adds an input, whose name must be its own.
    pub fn input(
        &mut self,
        name: &str,
        dtype: ::oploom::__private::DType,
        shape: &[usize],
    ) -> ::oploom::__private::Result<::oploom::__private::Value> {
        self.open_input(name, dtype, &Vec::from_iter(shape.iter().map(|&size| size.into())))
    }
    /// The same, with sizes that each run may choose.
    pub fn open_input(
        &mut self,
        name: &str,
        dtype: ::oploom::__private::DType,
        shape: &[::oploom::__private::Dim],
    ) -> ::oploom::__private::Result<::oploom::__private::Value> {
        self.0
            .borrow_mut()
            .named_input(::oploom::__private::GraphInput::with_dims(name, dtype, shape))
    }
    /// Adds a constant, whose elements are in row-major order.
    pub fn constant<T: ::oploom::__private::Element>(
        &mut self,
        elements: impl Into<Vec<T>>,
        shape: &[usize],
    ) -> ::oploom::__private::Result<::oploom::__private::Value> {
        Ok(
            self
                .0
                .borrow_mut()
                .constant(::oploom::__private::Tensor::from_vec(elements.into(), shape)?),
        )
    }
    #[allow(dead_code)]
    fn sizes_(&mut self, sizes: &[i64]) -> ::oploom::__private::Result<::oploom::__private::Value> {
        self.constant(sizes, &[sizes.len()])
    }
}
impl<G: ::core::borrow::Borrow<::oploom::__private::Graph>> ::core::ops::Deref
for GraphBuilder<G> {
    type Target = ::oploom::__private::Graph;
    fn deref(&self) -> &::oploom::__private::Graph {
        self.0.borrow()
    }
}
impl<G: ::core::borrow::BorrowMut<::oploom::__private::Graph>> ::core::ops::DerefMut
for GraphBuilder<G> {
    fn deref_mut(&mut self) -> &mut ::oploom::__private::Graph {
        self.0.borrow_mut()
    }
}
/// Every op of this dialect.
pub static OPS: &[&::oploom::__private::OpDef] = &[&CONCAT, &EXPAND, &GATHER, &RESHAPE, &SHAPE, &SLICE, &UNSQUEEZE];
