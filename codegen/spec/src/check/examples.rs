//! `examples`.

use oploom_ir::{Attribute, AttributeType, DType, Form, Given, Members, Op, Scalar, Ty};

use super::attributes::attribute_value;
use super::types::type_set;
use super::{Checker, Shared};
use crate::error::Result;
use crate::keys;
use crate::spec::Example;
use crate::yaml::{Kind, Yaml};

pub(super) fn read(yaml: &Yaml, op: &Op, checker: &Checker, shared: &Shared) -> Result<Example> {
    yaml.only_keys(&keys::names(keys::EXAMPLE))?;
    let given = yaml.get("attributes").or(yaml.get("options"));
    let names: Vec<_> = op.attributes.iter().map(|attribute| attribute.name).collect();
    given.map_or(Ok(()), |given| given.only_keys(&names))?;
    let mut attributes = Vec::new();
    for attribute in op.attributes {
        let value = given.and_then(|given| given.get(attribute.name)).map(|value| attribute_value(value, attribute));
        let missing = || yaml.error(format!("this example needs `attributes: {{ {}: ... }}`", attribute.name));
        attributes.push(
            value
                .transpose()?
                .or(attribute
                    .default
                    .map(Given::from)
                    .or((attribute.other_form == Some(Form::Absent)).then(|| Given(Vec::new(), Form::Absent))))
                .ok_or_else(missing)?,
        );
    }

    let mut tensors = Vec::new();
    for (key, ids) in [("inputs", op.inputs()), ("outputs", op.outputs())] {
        let names: Vec<_> = op.tensors[ids.clone()].iter().map(|tensor| tensor.name).collect();
        yaml.get(key).map_or(Ok(()), |section| section.only_keys(&names))?;
        for (id, name) in ids.zip(names) {
            if yaml.require(key)?.get(name).is_none()
                && matches!(op.tensors[id].members, Members::Optional(_) | Members::If(_))
            {
                continue;
            }
            let written = yaml.require(key)?.require(name)?;
            for member in if let Members::Like(..) | Members::Broadcast = op.tensors[id].members {
                written.items()
            } else {
                std::slice::from_ref(written)
            } {
                let (shape, elements) = tensor(member)?;
                tensors.push((id, shape, elements));
            }
        }
    }
    let mut types = op.type_choices(&vec![None; op.type_vars.len()], &attributes);
    for (key, set) in yaml.entries_of("types")? {
        let (var, set) = (checker.type_var_at(key)?, type_set(set, shared)?);
        types.retain(|choice| set.contains(&choice[var]));
    }
    types.retain(|choice| {
        let holds = |ty: Ty, values: &[Scalar]| values.iter().all(|&value| can_hold(ty.resolve(choice), value));
        let fits = |(attribute, given): (&Attribute, &Given)| match attribute.ty {
            AttributeType::Element(var) if attribute.default.is_none() => holds(Ty::Var(var), &given.0),
            _ => true,
        };
        tensors.iter().all(|(id, _, elements)| holds(op.tensors[*id].ty, elements))
            && op.attributes.iter().zip(&attributes).all(fits)
    });
    if types.is_empty() {
        return Err(yaml.error("no allowed choice of types can hold this example's values"));
    }
    Ok(Example { attributes, types, tensors })
}

fn can_hold(dtype: DType, value: Scalar) -> bool {
    match value {
        _ if dtype.is_float() => value.cast(dtype).float().is_finite() == value.float().is_finite(),
        Scalar::Int(value) => dtype.holds(value),
        Scalar::Float(_) => false,
    }
}

/// The shape and elements of nested lists.
fn tensor(yaml: &Yaml) -> Result<(Vec<usize>, Vec<Scalar>)> {
    let rows = match &yaml.kind {
        Kind::Bool(value) => return Ok((vec![], vec![(*value).into()])),
        Kind::Number(value) => return Ok((vec![], vec![*value])),
        Kind::List(rows) => rows,
        _ => return Err(yaml.error("expected a number or a list; NaN and infinity are `.nan` and `.inf`")),
    };
    let (mut row_shape, mut elements) = (None, Vec::new());
    for row in rows {
        let (shape, more) = tensor(row)?;
        if *row_shape.get_or_insert_with(|| shape.clone()) != shape {
            return Err(row.error("this row's shape differs from the first row's"));
        }
        elements.extend(more);
    }
    Ok(([vec![rows.len()], row_shape.unwrap_or_default()].concat(), elements))
}
