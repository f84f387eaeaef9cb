//! oneDNN's names for the ways in which an operand is broadcast.

/// Which axes of an output, read as `[N, C, spatial..., W]`, an operand varies along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BroadcastStrategy {
    /// None.
    Scalar,
    /// All.
    NoBroadcast,
    /// `C`, which is the last axis.
    PerOc,
    /// `C`, with spatial axes after it.
    PerOcSpatial,
    /// `W`.
    PerW,
    /// `N` and `W`.
    PerMbW,
    /// All but `C`.
    PerMbSpatial,
    /// Any other set.
    General,
}

impl BroadcastStrategy {
    /// Classifies `operand` against a dense `output`, or returns `None` if it cannot be broadcast to it.
    ///
    /// A shorter `operand` is aligned at the last axis. Where `output` has axes of size 1, several
    /// names may fit, and the one that this type lists first wins.
    pub fn classify(output: &[usize], operand: &[usize]) -> Option<BroadcastStrategy> {
        let missing = output.len().checked_sub(operand.len())?;
        let size = |axis: usize| axis.checked_sub(missing).map_or(1, |at| operand[at]);
        if (0..output.len()).any(|axis| size(axis) != 1 && size(axis) != output[axis]) {
            return None;
        }
        let varies_along = |kept: &dyn Fn(usize) -> bool| {
            (0..output.len()).all(|axis| size(axis) == if kept(axis) { output[axis] } else { 1 })
        };
        let width = output.len().saturating_sub(1);
        Some(if varies_along(&|_| false) {
            Self::Scalar
        } else if varies_along(&|_| true) {
            Self::NoBroadcast
        } else if varies_along(&|axis| axis == 1) {
            if width == 1 { Self::PerOc } else { Self::PerOcSpatial }
        } else if varies_along(&|axis| axis == width) {
            Self::PerW
        } else if size(width) != 1 && varies_along(&|axis| axis == 0 || axis == width) {
            Self::PerMbW
        } else if varies_along(&|axis| axis != 1) {
            Self::PerMbSpatial
        } else {
            Self::General
        })
    }

    /// oneDNN's name, such as `per_mb_w`; `general` for the general case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            Self::NoBroadcast => "no_broadcast",
            Self::PerOc => "per_oc",
            Self::PerOcSpatial => "per_oc_spatial",
            Self::PerW => "per_w",
            Self::PerMbW => "per_mb_w",
            Self::PerMbSpatial => "per_mb_spatial",
            Self::General => "general",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_strategy_has_its_shapes() {
        let name = |output: &[usize], operand: &[usize]| BroadcastStrategy::classify(output, operand).map(|s| s.name());
        let nchw = [8, 64, 5, 7];
        for (operand, want) in [
            (&[][..], "scalar"),
            (&nchw, "no_broadcast"),
            (&[64, 1, 1], "per_oc_spatial"),
            (&[7], "per_w"),
            (&[8, 1, 1, 7], "per_mb_w"),
            (&[8, 1, 5, 7], "per_mb_spatial"),
            (&[5, 7], "general"),
        ] {
            assert_eq!(name(&nchw, operand), Some(want));
        }
        assert_eq!(name(&[9, 4], &[4]), Some("per_oc"));
        assert_eq!(name(&[9, 4, 1], &[9, 1, 1]), Some("per_mb_spatial"));
        assert_eq!(name(&nchw, &[3]), None);
        assert_eq!(name(&[7], &nchw), None);
    }
}
