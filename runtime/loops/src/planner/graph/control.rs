//! Branches and loops. Their regions are laid out in line, with jumps between them.

use std::sync::Arc;

use oploom_graph::{Graph, Node, Source};
use oploom_validator::{Error, Result};

use super::{Placed, Planner, Scope, Targets, use_of};
use crate::planner::draft::Exit;

impl Planner {
    /// Ends the basic block with a jump, which is taken unless `flag` is true. Returns that block.
    fn jump(&mut self, node: &Node, flag: Option<&Placed>, to: usize) -> Result<usize> {
        if flag.is_some_and(|flag| flag.layout.elements() != 1) {
            return Err(Error::invalid("shape-mismatch", "a condition must have one element"));
        }
        self.draft.exits.push(Some(Exit { owner: self.draft.uses.len(), to, unless: flag.map(|flag| flag.buffer) }));
        self.draft.uses.push(use_of(Some(node)));
        Ok(self.draft.exits.len() - 1)
    }

    /// Starts a basic block that a jump can lead to.
    fn label(&mut self) -> usize {
        self.draft.exits.push(None);
        self.draft.exits.len()
    }

    /// Makes the jump at the end of `block` lead here.
    fn land(&mut self, block: usize) {
        let next = self.label();
        self.draft.exits[block].iter_mut().for_each(|exit| exit.to = next);
    }

    /// A region that a run may skip.
    fn conditional(&mut self, graph: &Graph, inputs: &[Placed], targets: Targets<'_>) -> Result<()> {
        let written = self.written.clone();
        self.graph(graph, inputs, targets)?;
        self.written = written;
        Ok(())
    }

    pub(super) fn branch(
        &mut self,
        node: &Node,
        args: &[Placed],
        [yes, no]: [&Graph; 2],
        place: Targets<'_>,
    ) -> Result<()> {
        let test = self.jump(node, args.first(), 0)?;
        self.conditional(yes, &args[1..], place)?;
        let skip = self.jump(node, None, 0)?;
        self.land(test);
        self.conditional(no, &args[1..], place)?;
        self.land(skip);
        Ok(())
    }

    /// Plans only the side of a branch that its condition picks, as if its ops stood in the branch's place.
    pub(super) fn chosen_side(
        &mut self,
        outer: &mut Scope<'_>,
        node: &Node,
        args: &[Placed],
        sides: &[Arc<Graph>; 2],
        targets: Targets<'_>,
    ) -> Result<()> {
        let side = match args[0].contents.as_deref() {
            Some([condition]) => &sides[usize::from(condition.size().decide_equal(0))],
            _ if args[0].layout.elements() == 1 => {
                return Err(Error::unsupported(
                    "data-dependent-shape",
                    "the condition follows from shapes by way of a large tensor",
                ));
            }
            _ => return Err(Error::invalid("shape-mismatch", "a condition must have one element")),
        };
        let results =
            node.outputs.iter().map(|value| (outer.output_of[value.position()], outer.is_sizing[value.position()]));
        let (outputs, gives_sizes): (Vec<_>, Vec<_>) = results.unzip();
        let inner = &mut Scope::new(side, &outputs, &gives_sizes);
        self.nodes(inner, &args[1..], targets)?;
        for (value, result) in node.outputs.iter().zip(side.results()) {
            outer.placed[value.position()] = Some(self.place_of(inner, result.position(), &args[1..])?);
        }
        Ok(())
    }

    pub(super) fn repeat(
        &mut self,
        node: &Node,
        args: &[Placed],
        condition: &Graph,
        body: &Graph,
        place: Targets<'_>,
    ) -> Result<()> {
        let (mut carried, mut next) = (Vec::new(), Vec::new());
        for (at, arg) in args.iter().enumerate() {
            carried.push(place(self, at, arg.dtype, &arg.layout.shape)?);
            let is_unchanged =
                matches!(body.values[body.outputs[at].1.position()].1, Source::Input(input) if input == at);
            next.push(if is_unchanged { carried[at].clone() } else { self.allocate(arg.dtype, &arg.layout.shape)? });
            self.copy(None, arg, &carried[at])?;
        }
        let (start, mut flag) = (self.label(), None);
        self.graph(condition, &carried, &mut |planner, _, dtype, shape| match &flag {
            Some(flag) => Ok(Placed::clone(flag)),
            None => Ok(flag.insert(planner.allocate(dtype, shape)?).clone()),
        })?;
        let test = self.jump(node, flag.as_ref(), 0)?;
        // The body may still need one carried value after it has made another, so it writes beside them.
        self.conditional(body, &carried, &mut |_, at, _, _| Ok(next[at].clone()))?;
        next.iter().zip(&carried).try_for_each(|(from, to)| self.copy(None, from, to))?;
        self.jump(node, None, start)?;
        self.land(test);
        Ok(())
    }
}
