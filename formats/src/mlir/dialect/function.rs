//! Functions and regions: their arguments and results.

use oploom_validator::{Error, Result, TensorType};

use super::Reader;
use super::attributes::{Attribute, Dictionary, ENTRY_ATTRIBUTE};
use super::scope::{Region, Scope};
use crate::listing::{Listing, Origin};
use crate::malformed;
use crate::mlir::NAME_ATTRIBUTE;
use crate::mlir::syntax::{unquoted, unsupported};
use crate::mlir::tensors::is_mlir_type;

/// An argument's name in the text, its type and its attributes.
pub(super) type Argument<'a> = (&'a str, TensorType, Dictionary);

/// The name that the toolchain gave to each argument or result, in its `own` attributes or in the function's `list`.
fn given_names<'d>(
    own: &'d [Dictionary],
    function: &'d Dictionary,
    list: &str,
) -> impl Iterator<Item = Option<String>> + use<'d> {
    let listed =
        if let Some(Attribute::Dictionary(entry)) = function.get(ENTRY_ATTRIBUTE) { entry.text(list) } else { None };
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

fn bodiless() -> Error {
    unsupported("a function that is declared with no body")
}

impl<'a> Reader<'a, '_> {
    fn arguments(&mut self) -> Result<Vec<Argument<'a>>> {
        self.enclosed("(", ")", |reader| {
            if is_mlir_type(reader.scanner.peek()) {
                return Err(bodiless().at(reader.scanner.here()));
            }
            let name = reader.scanner.name('%', "an argument")?;
            reader.scanner.expect(":")?;
            let argument = (name, reader.ty()?, reader.optional_dictionary()?);
            reader.scanner.skip_location().map(|()| argument)
        })
    }

    /// `{ ^label(arguments): ops }`. Without a label, it has these arguments.
    pub(super) fn region(&mut self, mut arguments: Vec<Argument<'a>>, outer: Option<&Scope<'_>>) -> Result<Region> {
        let (location, mut scope) = (self.scanner.here(), Scope::within(outer));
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
        let region = scope.finish(&names, types).map_err(|error| error.at(location))?;
        self.scanner.skip_location().and_then(|()| self.scanner.expect("}")).map(|()| region)
    }

    /// `return %a, %b : type, type`, or the generic form.
    fn returned(&mut self) -> Result<(Vec<&'a str>, Vec<TensorType>)> {
        if self.scanner.next().starts_with('"') {
            let names = self.scanner.enclosed("(", ")", |scanner| scanner.name('%', "a value"))?;
            self.optional_dictionary()?;
            self.scanner.expect(":")?;
            return self.function_type().map(|[types, _]| (names, types));
        }
        self.optional_dictionary()?;
        let (names, mut types) = (self.value_names()?, Vec::new());
        self.optional_dictionary()?;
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
        let (body, name, attributes, results, of_arguments, of_results): (_, _, _, Vec<_>, Vec<_>, Vec<_>);
        if is_generic {
            let properties = self.generic_start()?;
            body = self.scanner.expect("(").and_then(|()| self.region(Vec::new(), None))?;
            attributes =
                Dictionary([properties.0, self.scanner.expect(")").and_then(|()| self.generic_end())?.0].concat());
            let Some(Attribute::Results(types)) = attributes.get("function_type") else {
                return Err(malformed("the function has no type"));
            };
            [of_arguments, of_results] = ["arg_attrs", "res_attrs"].map(|list| dictionaries(attributes.get(list)));
            (name, results) = (attributes.text("sym_name").unwrap_or_default().to_owned(), types.clone());
        } else {
            let is_hidden = self.scanner.eat("private") || self.scanner.eat("nested");
            self.scanner.eat("public");
            name = unquoted(self.scanner.name('@', "the function's name")?);
            let arguments = self.arguments()?;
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
            if is_hidden && self.scanner.peek() != "{" {
                return Err(bodiless());
            }
            body = self.region(arguments, None)?;
        }
        let Region { mut listing, results: given, .. } = body;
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
        Ok(Listing { name, has_open_sizes: true, has_unofficial_types: true, ..listing })
    }
}
