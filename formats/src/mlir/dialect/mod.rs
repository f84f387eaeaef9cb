//! MLIR's `tosa` dialect: a `func.func` of `tosa` ops, in either custom syntax or in generic form.

mod attributes;
mod function;
mod plumbing;
mod scope;
mod statement;
mod types;
mod write;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use oploom_ir::Structure;
use oploom_tensor::Tensor;
use oploom_validator::{Result, TensorType};

use super::scanner::Scanner;
use super::syntax::{unexpected_op, unquoted};
use crate::listing::Listing;
use crate::reading::Reading;
use crate::{defined_twice, malformed};
use attributes::{Attribute, Dictionary};
pub(crate) use write::write;

struct Reader<'a, 'r> {
    scanner: Scanner<'a>,
    reading: &'r Reading<'r>,
    /// The hexadecimal digits of each resource.
    resources: HashMap<String, &'a str>,
    /// Each variable's type and first value.
    variables: HashMap<String, (TensorType, Option<Arc<Tensor>>)>,
    type_aliases: HashMap<&'a str, types::Spelled<'a>>,
    attribute_aliases: HashMap<&'a str, Attribute>,
    depth: usize,
}

/// Whether no op of the `spirv` dialect comes before the first function.
pub(super) fn is_in(text: &str) -> bool {
    Scanner::new(text)
        .tokens()
        .map(|token| token.trim_matches('"'))
        .find(|name| name.starts_with("spirv.") || name.starts_with("func."))
        .is_none_or(|name| name.starts_with("func."))
}

/// The text before the file's metadata, and the resources in that.
fn resources(text: &str) -> (&str, HashMap<String, &str>) {
    let (code, metadata) = text.rsplit_once("{-#").unwrap_or((text, ""));
    let tokens = Vec::from_iter(Scanner::new(metadata).tokens());
    if !tokens.ends_with(&["#", "-", "}"]) {
        return (text, HashMap::new());
    }
    let entry = |tokens: &[&'_ str]| (tokens[1] == ":" && tokens[2].starts_with("\"0x")).then(|| unquoted(tokens[0]));
    (code, tokens.windows(3).filter_map(|three| Some((entry(three)?, three[2][3..].trim_end_matches('"')))).collect())
}

/// The function called `main`, or else the first, and then the others.
pub(super) fn read(text: &str, reading: &Reading<'_>) -> Result<Vec<Listing>> {
    let (code, resources) = resources(text);
    let mut reader = Reader {
        scanner: Scanner::new(code),
        reading,
        resources,
        variables: HashMap::new(),
        type_aliases: HashMap::new(),
        attribute_aliases: HashMap::new(),
        depth: 0,
    };
    let mut functions = Vec::new();
    let is_blank = reader.scanner.peek().is_empty();
    reader.members(&mut functions)?;
    if is_blank || !reader.scanner.peek().is_empty() {
        return Err(unexpected_op(&mut reader.scanner, super::FILE_START));
    } else if functions.is_empty() {
        return Err(super::no_graph().at(reader.scanner.here()));
    }
    functions.sort_by_key(|function| function.name != "main");
    Ok(functions)
}

impl Reader<'_, '_> {
    /// Does what may lead back to the same call.
    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        self.reading.check_nesting(self.depth).map_err(|error| error.at(self.scanner.here()))?;
        inner(self).inspect(|_| self.depth -= 1)
    }

    /// Items between brackets, with commas between them.
    fn enclosed<T>(&mut self, open: &str, close: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.scanner.expect(open)?;
        let mut items = Vec::new();
        while self.scanner.peek() != close && (items.is_empty() || self.scanner.eat(",")) {
            items.push(item(self)?);
        }
        self.scanner.expect(close).map(|()| items)
    }

    /// What a module holds, up to its end.
    fn members(&mut self, functions: &mut Vec<Listing>) -> Result<()> {
        let mut names = HashSet::new();
        loop {
            let (location, token) = (self.scanner.here(), self.scanner.peek());
            let (name, is_generic) = (token.trim_matches('"'), token.starts_with('"'));
            let declares =
                self.reading.registry.get(name).is_some_and(|def| def.op().structure == Some(Structure::Declare));
            match name {
                "module" | "builtin.module" => self.nested(|reader| reader.module(is_generic, functions))?,
                "func.func" => {
                    let function = self.function(is_generic).map_err(|error| error.at(location))?;
                    if !names.insert(function.name.clone()) {
                        return Err(defined_twice(&format!("@{}", function.name)).at(location));
                    }
                    functions.push(function);
                }
                _ if declares => self.variable(is_generic).map_err(|error| error.at(location))?,
                alias if alias.starts_with('#') => self.attribute_alias()?,
                alias if alias.starts_with('!') => self.type_alias()?,
                label if label.starts_with('^') => self.scanner.until(':').map(drop)?,
                _ => return Ok(()),
            }
            self.scanner.skip_location()?;
        }
    }

    fn module(&mut self, is_generic: bool, functions: &mut Vec<Listing>) -> Result<()> {
        self.scanner.next();
        if is_generic {
            self.generic_start()?;
            self.scanner.expect("(")?;
        }
        while !self.scanner.eat("{") {
            self.scanner.eat("attributes");
            self.scanner.skip()?;
        }
        self.members(functions)?;
        if !self.scanner.eat("}") {
            return Err(unexpected_op(&mut self.scanner, "a function, a variable or `}`"));
        }
        if is_generic { self.scanner.expect(")").and_then(|()| self.generic_end()).map(drop) } else { Ok(()) }
    }

    /// `() <{properties}>`
    fn generic_start(&mut self) -> Result<Dictionary> {
        ["(", ")"].into_iter().try_for_each(|token| self.scanner.expect(token))?;
        self.properties()
    }

    /// `{attributes} : () -> ()`
    fn generic_end(&mut self) -> Result<Dictionary> {
        let attributes = self.optional_dictionary()?;
        [":", "(", ")", "->", "(", ")"]
            .into_iter()
            .try_for_each(|token| self.scanner.expect(token))
            .map(|()| attributes)
    }

    /// `tosa.variable @name = constant`, `tosa.variable @name : type`, or the generic form.
    fn variable(&mut self, is_generic: bool) -> Result<()> {
        self.scanner.next();
        let (name, ty, initial) = if is_generic {
            let all = Dictionary([self.generic_start()?.0, self.generic_end()?.0].concat());
            let size = |size: oploom_ir::Scalar| usize::try_from(size.int()).ok();
            let sizes = all.tensor("var_shape").map(|sizes| crate::listing::sizes_in(sizes)).transpose()?;
            let shape = sizes.map(|sizes| oploom_validator::Shape::ranked(sizes.into_iter().map(size)));
            let ty = shape.zip(all.text("type")).ok_or_else(|| malformed("a variable needs `var_shape` and `type`"))?;
            let name = all.text("sym_name").or(all.text("name")).ok_or_else(|| malformed("a variable needs a name"))?;
            (
                name.to_owned(),
                TensorType { dtype: types::element_type((ty.1, None))?, shape: ty.0 },
                all.tensor("initial_value").cloned(),
            )
        } else {
            let name = unquoted(self.scanner.name('@', "the variable's name")?);
            match self.scanner.eat("=").then(|| self.attribute()).transpose()? {
                Some(Attribute::Tensor(initial)) => (name, initial.ty(), Some(initial)),
                Some(_) => return Err(malformed("a variable's first value must be a constant tensor")),
                None => (name, self.scanner.expect(":").and_then(|()| self.ty())?, None),
            }
        };
        self.variables.insert(name.clone(), (ty, initial)).map_or(Ok(()), |_| Err(defined_twice(&format!("@{name}"))))
    }
}
