//! One `spirv.ARM.Graph`.

use std::collections::HashMap;
use std::sync::Arc;

use oploom_runtime::{OpDef, Registry};
use oploom_validator::{AttributeValue, Error, Location, Result, TensorType};

use super::OP_PREFIX;
use super::scanner::Scanner;
use super::tensors::{constant, replicated, tensor_type};
use crate::listing::{DIALECT, Listing, Origin, Use};

struct Reader<'a, 's> {
    scanner: &'s mut Scanner<'a>,
    registry: &'s Registry,
    listing: Listing,
    /// Each value's position in the listing.
    values: HashMap<String, usize>,
}

/// Reads from just after the graph's name.
pub(super) fn read(scanner: &mut Scanner<'_>, registry: &Registry) -> Result<Listing> {
    let mut bindings = Vec::new();
    let mut annotated = |scanner: &mut Scanner<'_>| {
        let ty = tensor_type(scanner)?;
        bindings.push(binding_in(scanner.annotations()?));
        Ok(ty)
    };
    let parameters = scanner.enclosed("(", ")", |scanner| {
        let name = scanner.name('%', "a parameter")?;
        scanner.expect(":")?;
        Ok((name, annotated(scanner)?))
    })?;
    scanner.expect("->")?;
    let results =
        if scanner.peek() == "(" { scanner.enclosed("(", ")", annotated)? } else { vec![tensor_type(scanner)?] };
    if scanner.eat("attributes") {
        scanner.skip()?;
    }
    scanner.expect("{")?;

    let mut reader = Reader { scanner, registry, listing: Listing::default(), values: HashMap::new() };
    for (name, ty) in parameters {
        reader.define(name.to_owned(), ty, Origin::Input).map_err(|error| error.at(reader.scanner.place_of(name)))?;
    }
    loop {
        let location = reader.scanner.here();
        if reader.scanner.eat("spirv.ARM.GraphOutputs") {
            reader.outputs(&results).map_err(|error| error.at(location))?;
            reader.scanner.expect("}")?;
            if bindings.iter().any(Option::is_some) {
                reader.listing.bind(bindings);
            }
            return Ok(reader.listing);
        }
        reader.statement().map_err(|error| error.at(location))?;
    }
}

/// The set and binding in `#spirv.interface_var_abi<(0, 1)>`.
fn binding_in(annotations: &str) -> Option<(u32, u32)> {
    let (set, rest) = annotations.split_once("#spirv.interface_var_abi<(")?.1.split_once(',')?;
    set.trim().parse().ok().zip(rest.split_once(')')?.0.trim().parse().ok())
}

fn attribute_value(scanner: &mut Scanner<'_>) -> Result<AttributeValue> {
    if scanner.eat("<") {
        let name = scanner.next();
        return scanner.expect(">").map(|()| name.into());
    }
    let token = scanner.peek();
    let number = token.parse().map(AttributeValue::Int).or(token.parse().map(AttributeValue::Float));
    let value = number
        .or(token.parse().map(AttributeValue::Bool))
        .map_err(|_| scanner.expected("a number, `true`, `false` or `<Name>`"))?;
    scanner.next();
    if scanner.eat(":") {
        scanner.next();
    }
    Ok(value)
}

impl<'a> Reader<'a, '_> {
    fn define(&mut self, name: String, ty: TensorType, origin: Origin) -> Result<usize> {
        if self.values.contains_key(&name) {
            return Err(Error::invalid("malformed-graph", format!("{name} is defined twice")));
        }
        let position = self.listing.add(Some(&name[1..]), ty, origin);
        self.values.insert(name, position);
        Ok(position)
    }

    /// `%a, %b : type, type`
    fn operands(&mut self) -> Result<Vec<usize>> {
        let names = self.scanner.list(|scanner| scanner.name('%', "a value"))?;
        self.scanner.skip_annotations()?;
        self.scanner.expect(":")?;
        let types = self.scanner.list(tensor_type)?;
        if names.len() != types.len() {
            return Err(Error::invalid(
                "syntax",
                format!("there are {} values, but {} types", names.len(), types.len()),
            ));
        }
        let operand = |(name, written): (&'a str, TensorType)| match self
            .values
            .get(name)
            .map(|&at| (at, &self.listing.values[at].ty))
        {
            Some((at, ty)) if *ty == written => Ok(at),
            Some((_, ty)) => Err(Error::invalid("type-mismatch", format!("{name} is {ty}, but is used as {written}"))),
            None => Err(Error::invalid("unknown-value", format!("{name} is not defined before this use"))),
        };
        names.into_iter().zip(types).map(operand).collect()
    }

    fn outputs(&mut self, declared: &[TensorType]) -> Result<()> {
        let operands = self.operands()?;
        if operands.len() != declared.len() {
            return Err(Error::invalid(
                "operand-count",
                format!("the graph declares {} results, but gives {}", declared.len(), operands.len()),
            ));
        }
        for (at, (ty, declared)) in
            operands.iter().map(|&value| &self.listing.values[value].ty).zip(declared).enumerate()
        {
            if ty != declared {
                return Err(Error::invalid(
                    "type-mismatch",
                    format!("result {at} is declared as {declared}, but it is {ty}"),
                ));
            }
        }
        self.listing.outputs = operands;
        self.scanner.skip_location()
    }

    /// `%a, %b` or `%a:2`, which defines `%a#0` and `%a#1`.
    fn result_names(&mut self) -> Result<Vec<String>> {
        let group = |scanner: &mut Scanner<'a>| {
            let name = scanner.name('%', "a result or `spirv.ARM.GraphOutputs`")?;
            if !scanner.eat(":") {
                return Ok(vec![name.to_owned()]);
            }
            let count: u8 = scanner.peek().parse().map_err(|_| scanner.expected("a number of results"))?;
            scanner.next();
            Ok((0..count).map(|at| format!("{name}#{at}")).collect())
        };
        Ok(self.scanner.list(group)?.concat())
    }

    fn statement(&mut self) -> Result<()> {
        let location = self.scanner.here();
        let names = self.result_names()?;
        self.scanner.expect("=")?;
        let name = self.scanner.peek();
        let mut used = None;
        let results =
            if ["spirv.Constant", "spirv.EXT.ConstantCompositeReplicate"].iter().any(|op| self.scanner.eat(op)) {
                let tensor = if name == "spirv.Constant" { constant(self.scanner)? } else { replicated(self.scanner)? };
                vec![(tensor.ty(), Origin::Constant(Arc::new(tensor)))]
            } else if self.scanner.eat("spirv.ARM.GraphConstant") {
                vec![self.external_constant()?]
            } else if let Some(short) = name.strip_prefix(OP_PREFIX) {
                self.scanner.next();
                let is_it = |def: &&OpDef| {
                    def.name().strip_prefix(DIALECT).is_some_and(|own| AttributeValue::same_name(own, short))
                };
                let def = self.registry.ops().find(is_it).ok_or_else(|| crate::unknown_op(name))?;
                let (op, types) = self.op(def, location).map_err(|error| error.in_op(def.name()))?;
                used = Some(op);
                types.into_iter().map(|ty| (ty, Origin::Result)).collect()
            } else if name.contains('.') {
                return Err(crate::unknown_op(name));
            } else {
                return Err(self.scanner.expected("an op"));
            };
        if names.len() != results.len() {
            return Err(Error::invalid(
                "operand-count",
                format!("the op has {} results, but {} are named", results.len(), names.len()),
            ));
        }
        let outputs = names
            .into_iter()
            .zip(results)
            .map(|(name, (ty, origin))| self.define(name, ty, origin))
            .collect::<Result<_>>()?;
        self.listing.uses.extend(used.map(|used| Use { outputs, ..used }));
        self.scanner.skip_location()
    }

    /// `{graph_constant_id = 7 : i32} : type`
    fn external_constant(&mut self) -> Result<(TensorType, Origin)> {
        ["{", "graph_constant_id", "="].into_iter().try_for_each(|token| self.scanner.expect(token))?;
        let number = self.scanner.peek().parse().map_err(|_| self.scanner.expected("the constant's number"))?;
        self.scanner.until('}')?;
        self.scanner.expect(":")?;
        Ok((tensor_type(self.scanner)?, Origin::External(number)))
    }

    /// `name = value, %a, %b : type, type -> type`. The outputs are left for the caller to fill in.
    fn op(&mut self, def: &'static OpDef, location: Location) -> Result<(Use, Vec<TensorType>)> {
        let mut attributes = Vec::new();
        while self.scanner.peek().starts_with(|c: char| c.is_ascii_alphabetic()) {
            let name = self.scanner.next();
            self.scanner.expect("=")?;
            attributes.push((name.to_owned(), attribute_value(self.scanner)?));
            self.scanner.eat(",");
        }
        let used = Use {
            def,
            attributes,
            inputs: self.operands()?,
            outputs: Vec::new(),
            location: Some(location),
            instruction: None,
        };
        self.scanner.expect("->")?;
        Ok((used, self.scanner.list(tensor_type)?))
    }
}
