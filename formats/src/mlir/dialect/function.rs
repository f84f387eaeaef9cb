//! Functions and regions: their arguments, values and results.

use std::collections::HashMap;

use oploom_validator::{Error, Result, TensorType};

use super::Reader;
use super::attributes::{Attribute, Dictionary};
use crate::listing::{Listing, Origin};
use crate::mlir::NAME_ATTRIBUTE;
use crate::mlir::syntax::{operands, undefined, unquoted};
use crate::{defined_twice, malformed};

/// A region as far as it has been read.
#[derive(Default)]
pub(super) struct Scope<'o> {
    pub listing: Listing,
    /// The position of each value, by its name in the text.
    values: HashMap<String, usize>,
    outer: Option<&'o Scope<'o>>,
}

impl Scope<'_> {
    pub fn define(&mut self, name: &str, ty: TensorType, origin: Origin) -> Result<usize> {
        let position = self.listing.add(Some(&name[1..]).filter(|name| !name.contains('#')), ty, origin);
        self.values.insert(name.to_owned(), position).map_or(Ok(position), |_| Err(defined_twice(name)))
    }

    /// A value's position. A constant or a variable from an enclosing region is brought into this one.
    pub fn find(&mut self, name: &str) -> Result<usize> {
        let known =
            |scope: &Scope<'_>| scope.values.get(name).or_else(|| scope.values.get(&format!("{name}#0"))).copied();
        if let Some(position) = known(self) {
            return Ok(position);
        }
        let outer = std::iter::successors(self.outer, |scope| scope.outer)
            .find_map(|scope| Some(&scope.listing.values[known(scope)?]));
        match outer.cloned() {
            Some(entry) if matches!(entry.origin, Origin::Constant(_)) => self.define(name, entry.ty, entry.origin),
            Some(_) => Err(Error::unsupported(
                "captured-value",
                format!("{name} is from outside its region; pass it in as an argument"),
            )),
            None => Err(undefined(name)),
        }
    }

    /// The positions of values that are used as these types.
    pub fn operands(&mut self, names: &[&str], types: &[TensorType]) -> Result<Vec<usize>> {
        operands(names, types, |name| self.find(name).map(|at| (at, self.listing.values[at].ty.clone())))
    }
}

/// An argument's name in the text, its type and its attributes.
pub(super) type Argument<'a> = (&'a str, TensorType, Dictionary);

/// The name that the toolchain gave to each argument or result, in its `own` attributes or in the function's `list`.
fn given_names<'d>(
    own: &'d [Dictionary],
    function: &'d Dictionary,
    list: &str,
) -> impl Iterator<Item = Option<String>> + use<'d> {
    let listed = if let Some(Attribute::Dictionary(entry)) = function.get("tf.entry_function") {
        entry.text(list)
    } else {
        None
    };
    let mut listed = listed.unwrap_or_default().split(',');
    (0..).map(move |at| {
        let name = own.get(at).and_then(|own: &Dictionary| own.text(NAME_ATTRIBUTE)).or(listed.next());
        name.filter(|name| !name.is_empty()).map(str::to_owned)
    })
}

fn dictionaries(list: Option<&Attribute>) -> Vec<Dictionary> {
    let items = if let Some(Attribute::List(items)) = list { &items[..] } else { &[] };
    items
        .iter()
        .map(|item| if let Attribute::Dictionary(entries) = item { entries.clone() } else { Dictionary::default() })
        .collect()
}

impl<'a> Reader<'a, '_> {
    fn arguments(&mut self) -> Result<Vec<Argument<'a>>> {
        self.enclosed("(", ")", |reader| {
            let name = reader.scanner.name('%', "an argument")?;
            reader.scanner.expect(":")?;
            let argument = (name, reader.ty()?, reader.optional_dictionary()?);
            reader.scanner.skip_location().map(|()| argument)
        })
    }

    /// `{ ^label(arguments): ops }`. Without a label, it has these arguments.
    pub(super) fn region(&mut self, mut arguments: Vec<Argument<'a>>, outer: Option<&Scope<'_>>) -> Result<Listing> {
        let (location, mut scope) = (self.scanner.here(), Scope { outer, ..Scope::default() });
        scope.listing.name = format!("region_{}_{}", location.line, location.column);
        self.scanner.expect("{")?;
        if self.scanner.peek().starts_with('^') {
            self.scanner.next();
            arguments = if self.scanner.peek() == "(" { self.arguments()? } else { Vec::new() };
            self.scanner.expect(":")?;
        }
        for (name, ty, _) in arguments {
            scope.define(name, ty, Origin::Input).map_err(|error| error.at(self.scanner.place_of(name)))?;
        }
        while !["return", "func.return", "tosa.yield"].contains(&self.scanner.peek().trim_matches('"')) {
            let location = self.scanner.here();
            self.statement(&mut scope).map_err(|error| error.at(location))?;
        }
        let location = self.scanner.here();
        let (names, types) = self.returned()?;
        scope.listing.outputs = scope.operands(&names, &types).map_err(|error| error.at(location))?;
        self.scanner.skip_location().and_then(|()| self.scanner.expect("}")).map(|()| scope.listing)
    }

    /// `return %a, %b : type, type`, or the generic form.
    fn returned(&mut self) -> Result<(Vec<&'a str>, Vec<TensorType>)> {
        if self.scanner.next().starts_with('"') {
            let names = self.scanner.enclosed("(", ")", |scanner| scanner.name('%', "a value"))?;
            self.scanner.expect(":")?;
            return self.function_type().map(|[types, _]| (names, types));
        }
        let (names, mut types) = (self.value_names()?, Vec::new());
        while !names.is_empty() && self.scanner.eat(if types.is_empty() { ":" } else { "," }) {
            types.push(self.ty()?);
        }
        Ok((names, types))
    }

    /// Any number of values, with commas between them.
    pub(super) fn value_names(&mut self) -> Result<Vec<&'a str>> {
        if self.scanner.peek().starts_with('%') {
            self.scanner.list(|scanner| scanner.name('%', "a value"))
        } else {
            Ok(Vec::new())
        }
    }

    pub(super) fn function(&mut self, is_generic: bool) -> Result<Listing> {
        self.scanner.next();
        let (mut listing, attributes, results, of_arguments, of_results): (_, _, Vec<_>, Vec<_>, Vec<_>);
        if is_generic {
            let properties = self.generic_start()?;
            listing = self.scanner.expect("(").and_then(|()| self.region(Vec::new(), None))?;
            attributes =
                Dictionary([properties.0, self.scanner.expect(")").and_then(|()| self.generic_end())?.0].concat());
            let Some(Attribute::Results(types)) = attributes.get("function_type") else {
                return Err(malformed("the function has no type"));
            };
            [of_arguments, of_results] = ["arg_attrs", "res_attrs"].map(|list| dictionaries(attributes.get(list)));
            (listing.name, results) = (attributes.text("sym_name").unwrap_or_default().to_owned(), types.clone());
        } else {
            _ = self.scanner.eat("private") || self.scanner.eat("public");
            let (name, arguments) = (unquoted(self.scanner.name('@', "the function's name")?), self.arguments()?);
            (results, of_results) = match (self.scanner.eat("->"), self.scanner.peek()) {
                (true, "(") => self
                    .enclosed("(", ")", |reader| Ok((reader.ty()?, reader.optional_dictionary()?)))?
                    .into_iter()
                    .unzip(),
                (true, _) => (vec![self.ty()?], Vec::new()),
                (false, _) => Default::default(),
            };
            attributes = if self.scanner.eat("attributes") { self.dictionary()? } else { Dictionary::default() };
            of_arguments = arguments.iter().map(|argument| argument.2.clone()).collect();
            listing = Listing { name, ..self.region(arguments, None)? };
        }
        let given = Vec::from_iter(listing.outputs.iter().map(|&output| listing.values[output].ty.clone()));
        if given != results {
            let spelled = |types: &[TensorType]| Vec::from_iter(types.iter().map(TensorType::to_string)).join(", ");
            return Err(Error::invalid(
                "type-mismatch",
                format!("the function declares ({}), but returns ({})", spelled(&results), spelled(&given)),
            ));
        }
        let outputs = listing.outputs.iter().copied().zip(given_names(&of_results, &attributes, "outputs"));
        let inputs = listing.inputs().zip(given_names(&of_arguments, &attributes, "inputs"));
        for (value, name) in Vec::from_iter(outputs.chain(inputs)).into_iter().filter(|pair| pair.1.is_some()) {
            listing.values[value].name = name;
        }
        Ok(Listing { has_open_sizes: true, ..listing })
    }
}
