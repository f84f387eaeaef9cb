//! One `spirv.ARM.Graph`.

use std::collections::HashMap;
use std::sync::Arc;

use oploom_graph::OpDef;
use oploom_validator::{AttributeValue, Error, Location, Result, TensorType};

use super::scanner::Scanner;
use super::syntax::{attribute_value, operands, result_names, string_attribute, undefined, unexpected_op};
use super::tensors::{constant, replicated, tensor_type};
use super::{NAME_ATTRIBUTE, OP_PREFIX};
use crate::defined_twice;
use crate::listing::{DIALECT, Listing, Origin, Use, own_name};
use crate::reading::Reading;

struct Reader<'a, 's> {
    scanner: &'s mut Scanner<'a>,
    reading: &'s Reading<'s>,
    listing: Listing,
    /// Each value's position in the listing.
    values: HashMap<String, usize>,
    /// The same for the members of each struct of results.
    structs: HashMap<String, Vec<usize>>,
}

/// Reads from just after the graph's name.
pub(super) fn read(scanner: &mut Scanner<'_>, reading: &Reading<'_>) -> Result<Listing> {
    let (mut bindings, mut names) = (Vec::new(), Vec::new());
    let mut annotated = |scanner: &mut Scanner<'_>| {
        let ty = tensor_type(scanner)?;
        let annotations = scanner.annotations()?;
        bindings.push(binding_in(annotations));
        names.push(string_attribute(annotations, NAME_ATTRIBUTE));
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

    let mut reader =
        Reader { scanner, reading, listing: Listing::default(), values: HashMap::new(), structs: HashMap::new() };
    for (name, ty) in parameters {
        reader.define(name.to_owned(), ty, Origin::Input).map_err(|error| error.at(reader.scanner.place_of(name)))?;
    }
    loop {
        let location = reader.scanner.here();
        if reader.scanner.eat("spirv.ARM.GraphOutputs") {
            reader.outputs(&results).map_err(|error| error.at(location))?;
            reader.scanner.expect("}")?;
            for (value, name) in reader.listing.interface().into_iter().zip(names).filter(|pair| pair.1.is_some()) {
                reader.listing.values[value].name = name;
            }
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

/// Tensor types, bare or in a `!spirv.struct<(...)>`.
fn result_types(scanner: &mut Scanner<'_>) -> Result<Vec<TensorType>> {
    if !scanner.eat("!spirv.struct") {
        return scanner.list(tensor_type);
    }
    scanner.expect("<")?;
    let types = scanner.enclosed("(", ")", tensor_type)?;
    scanner.expect(">").map(|()| types)
}

impl Reader<'_, '_> {
    fn define(&mut self, name: String, ty: TensorType, origin: Origin) -> Result<usize> {
        if self.values.contains_key(&name) || self.structs.contains_key(&name) {
            return Err(defined_twice(&name));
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
        operands(&names, &types, |name| {
            self.values.get(name).map(|&at| (at, self.listing.values[at].ty.clone())).ok_or_else(|| undefined(name))
        })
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

    fn statement(&mut self) -> Result<()> {
        let location = self.scanner.here();
        self.reading.count_ops(1)?;
        if !self.scanner.peek().starts_with('%') {
            return Err(unexpected_op(self.scanner, "a result or `spirv.ARM.GraphOutputs`"));
        }
        let mut names = result_names(self.scanner)?;
        self.scanner.expect("=")?;
        let name = self.scanner.peek();
        if self.scanner.eat("spirv.CompositeExtract") {
            return self.extract(names);
        }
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
                    crate::spirv::has_instruction(def.op())
                        && def.name().strip_prefix(DIALECT).is_some_and(|own| AttributeValue::same_name(own, short))
                };
                let def = self.reading.registry.ops().find(is_it).ok_or_else(|| crate::unknown_op(name))?;
                let (op, types) = self.op(def, location).map_err(|error| error.in_op(def.name()))?;
                used = Some(op);
                types.into_iter().map(|ty| (ty, Origin::Result)).collect()
            } else if name.contains('.') {
                return Err(crate::unknown_op(name));
            } else {
                return Err(self.scanner.expected("an op"));
            };
        let whole = (names.len() == 1 && results.len() > 1).then(|| names.remove(0));
        names.extend(whole.iter().flat_map(|whole| (0..results.len()).map(move |at| format!("{whole}#{at}"))));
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
            .collect::<Result<Vec<_>>>()?;
        self.structs.extend(whole.map(|whole| (whole, outputs.clone())));
        self.listing.uses.extend(used.map(|used| Use { outputs, ..used }));
        self.scanner.skip_location()
    }

    /// `%all[0 : i32] : !spirv.struct<(type, type)>`, which names one of an op's results.
    fn extract(&mut self, names: Vec<String>) -> Result<()> {
        let whole = self.scanner.name('%', "a value")?;
        self.scanner.expect("[")?;
        let member = self.scanner.next().parse::<usize>().ok();
        self.scanner.until(']')?;
        self.scanner.expect(":")?;
        result_types(self.scanner)?;
        let (found, [name]) = (self.structs.get(whole).and_then(|members| members.get(member?)), &names[..]) else {
            return Err(Error::invalid("operand-count", "the op has one result"));
        };
        let &position = found
            .ok_or_else(|| Error::invalid("unknown-value", format!("{whole} is not a struct with that member")))?;
        if self.values.insert(name.clone(), position).is_some() {
            return Err(defined_twice(name));
        }
        self.listing.values[position].name = own_name(&name[1..]);
        self.scanner.skip_annotations()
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
        let used = Use { attributes, location: Some(location), ..Use::new(def, self.operands()?, Vec::new()) };
        self.scanner.expect("->")?;
        Ok((used, result_types(self.scanner)?))
    }
}
