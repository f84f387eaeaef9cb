//! Lays generated Rust out. prettyplease breaks lines early, which makes tables long and hard to read.
//! It is indented by tabs, since spaces would be a fifth of its bytes.

use proc_macro2::TokenStream;

const WIDEST_LINE: usize = 160;

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// A bracketed list of items that end in commas, as one line, if that is what the lines hold and it fits.
fn joined(opening: &str, items: &[String], closing: &str) -> Option<String> {
    let is_code = |line: &str| !line.trim_start().starts_with(['/', '#']);
    let is_item = |line: &String| indent(line) == indent(opening) + 4 && line.ends_with(',') && is_code(line);
    let (head, bracket) = opening.split_at_checked(opening.len().checked_sub(1)?)?;
    ("([{".contains(bracket) && is_code(opening) && items.iter().all(is_item)).then_some(())?;
    let list = Vec::from_iter(items.iter().map(|item| item.trim_start())).join(" ");
    let is_tuple_of_one = bracket == "(" && items.len() == 1 && !head.ends_with(|c: char| c.is_alphanumeric());
    let list = if is_tuple_of_one { &list } else { list.strip_suffix(',')? };
    let space = if bracket == "{" { " " } else { "" };
    Some(format!("{opening}{space}{list}{space}{}", closing.trim_start())).filter(|line| line.len() <= WIDEST_LINE)
}

pub(super) fn laid_out(items: TokenStream) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in prettyplease::unparse(&syn::parse2(items).expect("the generator emits valid Rust")).lines() {
        // A macro's arguments are printed as tokens, with a space after each `&`.
        let line = &if line.trim_start().starts_with("case!") { line.replace("& [", "&[") } else { line.to_owned() };
        let closes = line.trim_start().starts_with([')', ']', '}']);
        let start = closes.then(|| lines.iter().rposition(|earlier| indent(earlier) <= indent(line))).flatten();
        match start.and_then(|start| Some((start, joined(&lines[start], &lines[start + 1..], line)?))) {
            Some((start, whole)) => drop(lines.splice(start.., [whole])),
            None => lines.push(line.to_owned()),
        }
    }
    lines.iter().map(|line| format!("{}{}\n", "\t".repeat(indent(line) / 4), &line[indent(line) / 4 * 4..])).collect()
}
