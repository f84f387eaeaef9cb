//! Formula text to `syn` trees, and the way back from a token to its place in the YAML file.

use std::rc::Rc;

use proc_macro2::{Delimiter, Group, Ident, Punct, Spacing, Span, TokenStream, TokenTree};
use syn::parse::Parser;

use crate::error::{Place, Result};
use crate::yaml::Yaml;

const DEEPEST_NESTING: usize = 64;
const LONGEST_TEXT: usize = 32_000;

/// The scalar that a piece of syntax came from.
#[derive(Clone)]
pub(super) struct Origin {
    pub yaml: Rc<Yaml>,
    /// The prelude and `spec/lib` are no files of the user's, so their mistakes are shown at the call.
    pub call: Option<Place>,
}

impl Origin {
    pub fn place(&self, span: Span) -> Place {
        let start = span.start();
        self.call.clone().unwrap_or_else(|| self.yaml.place_in_text(start.line, start.column))
    }
}

/// Parses the scalar's text from byte `start` on as a list of statements.
pub(super) fn parse(yaml: &Yaml, start: usize) -> Result<(Origin, Vec<syn::Stmt>)> {
    let origin = Origin { yaml: Rc::new(yaml.clone()), call: None };
    let text = yaml.text()?;
    if text.len() > LONGEST_TEXT {
        return Err(yaml.place.too_large(format!("a formula may have at most {LONGEST_TEXT} bytes")));
    }
    let tokens = format!("{}{}", " ".repeat(start), &text[start..]).parse::<TokenStream>();
    let tokens = tokens.map_err(|error| origin.place(error.span()).error("a bracket or quote here is not matched"))?;
    let tokens = to_rust(tokens, 0).map_err(|span| origin.place(span).too_large("this is nested too deeply"))?;
    let statements = syn::Block::parse_within.parse2(tokens).map_err(|error| {
        let at_end = error.span().byte_range().is_empty();
        let place = if at_end { yaml.place_in_text(usize::MAX, 0) } else { origin.place(error.span()) };
        place.error(error.to_string())
    })?;
    Ok((origin, statements))
}

fn group(delimiter: Delimiter, tokens: impl IntoIterator<Item = TokenTree>, span: Span) -> TokenTree {
    let mut group = Group::new(delimiter, tokens.into_iter().collect());
    group.set_span(span);
    group.into()
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

/// Rewrites the forms that are not Rust: `t[i, j]` to `t[(i, j)]`, `|k: 0..K|` to `|k @ range!(0..K)|`, and `t max= x`
/// to `t.max = x`.
fn to_rust(tokens: TokenStream, depth: usize) -> Result<TokenStream, Span> {
    let rewrite = |token| {
        let TokenTree::Group(old) = token else { return Ok(token) };
        if depth == DEEPEST_NESTING {
            return Err(old.span());
        }
        let inner: Vec<_> = to_rust(old.stream(), depth + 1)?.into_iter().collect();
        let inner = match old.delimiter() {
            Delimiter::Bracket => vec![group(Delimiter::Parenthesis, inner, old.span())],
            Delimiter::Parenthesis => {
                let opens_closure =
                    |&at: &usize| is_punct(&inner[at], '|') && (at == 0 || is_punct(&inner[at - 1], ','));
                match (0..inner.len()).find(opens_closure) {
                    Some(at) => [&inner[..at], &wrap_ranges(&inner[at..])].concat(),
                    None => inner,
                }
            }
            _ => inner,
        };
        Ok(group(old.delimiter(), inner, old.span()))
    };
    dot_extremes(tokens.into_iter().collect()).into_iter().map(rewrite).collect()
}

fn dot_extremes(mut tokens: Vec<TokenTree>) -> Vec<TokenTree> {
    for at in (1..tokens.len().saturating_sub(1)).rev() {
        let is_target = match &tokens[at - 1] {
            TokenTree::Group(group) => group.delimiter() == Delimiter::Bracket,
            TokenTree::Ident(name) => !["let", "if", "mut"].iter().any(|keyword| name == keyword),
            _ => false,
        };
        let is_extreme = matches!(&tokens[at], TokenTree::Ident(name) if name == "max" || name == "min");
        if is_target && is_extreme && is_punct(&tokens[at + 1], '=') {
            tokens.insert(at, Punct::new('.', Spacing::Alone).into());
        }
    }
    tokens
}

fn wrap_ranges(closure: &[TokenTree]) -> Vec<TokenTree> {
    let end = 1 + closure[1..].iter().take_while(|token| !is_punct(token, '|')).count();
    let punct = |c| TokenTree::from(Punct::new(c, Spacing::Alone));
    let mut tokens = vec![closure[0].clone()];
    for parameter in closure[1..end].split(|token| is_punct(token, ',')).filter(|tokens| !tokens.is_empty()) {
        match parameter {
            [name, colon, range @ ..] if is_punct(colon, ':') => {
                let range = group(Delimiter::Parenthesis, range.iter().cloned(), colon.span());
                tokens.extend([name.clone(), punct('@'), Ident::new("range", colon.span()).into(), punct('!'), range]);
            }
            _ => tokens.extend_from_slice(parameter),
        }
        tokens.push(punct(','));
    }
    tokens.extend_from_slice(&closure[end..]);
    tokens
}
