//! Variables, and the flags that say whether they have been written.

use oploom_graph::{Graph, Node, Variable};
use oploom_ir::DType;
use oploom_validator::{Error, Result};

use super::{Placed, Planner, Targets, use_of};
use crate::{BufferId, Home, Strided, literals, specialise};

/// A variable, and where it is.
#[derive(Clone)]
pub(super) struct Declared {
    variable: Variable,
    placed: Placed,
    /// If it has no first value, the flag that says whether any run has written it.
    flag: Option<BufferId>,
}

impl Planner {
    fn keep(&mut self, variable: Variable) -> Result<Placed> {
        let placed = self.place(
            variable.dtype,
            Strided::dense(&literals(&variable.shape))?,
            Some(Home::Variable(self.state.len())),
        )?;
        self.state.push(variable);
        Ok(placed)
    }

    pub(super) fn declare(&mut self, variable: &Variable) -> Result<()> {
        if self.variables.iter().any(|other| other.variable.name == variable.name) {
            return Err(Error::undefined("variable-repeated", format!("variable {} is declared twice", variable.name)));
        }
        let placed = self.keep(variable.clone())?;
        let flag = match variable.initial {
            Some(_) => None,
            None => Some(self.keep(Variable { dtype: DType::Bool, shape: Vec::new(), ..variable.clone() })?.buffer),
        };
        self.variables.push(Declared { variable: variable.clone(), placed, flag });
        Ok(())
    }

    pub(super) fn use_variable(
        &mut self,
        graph: &Graph,
        node: &Node,
        name: &str,
        written: Option<&Placed>,
        place: Targets<'_>,
    ) -> Result<()> {
        let undeclared =
            || Error::undefined("unknown-variable", format!("variable {name} is not declared before this use"));
        let at = self.variables.iter().position(|declared| declared.variable.name == name).ok_or_else(undeclared)?;
        let Declared { variable, placed: own, flag } = self.variables[at].clone();
        // Which branches a run takes, and what earlier runs have written, is known only as it goes.
        let flag = flag.filter(|_| !self.written.contains(&at));
        if let Some(value) = written {
            variable.check(&value.ty())?;
            self.copy(Some(node), value, &own)?;
            if let Some(flag) = flag {
                self.draft.add_expansion(use_of(Some(node)), specialise::mark_written()?, vec![flag]);
            }
            self.written.insert(at);
            return Ok(());
        }
        if let Some(flag) = flag {
            self.draft.add_expansion(use_of(Some(node)), specialise::require_written(name)?, vec![flag]);
        }
        node.outputs.iter().try_for_each(|value| variable.check(&graph.values[value.position()].0))?;
        let value = place(self, 0, own.dtype, &own.layout.shape)?;
        self.copy(Some(node), &own, &value)
    }
}
