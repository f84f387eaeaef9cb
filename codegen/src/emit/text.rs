//! Text from templates, in which a spec's prose stays prose.

use std::sync::LazyLock;

use serde::Serialize;
use tera::{Context, Tera};

static TEMPLATES: LazyLock<Tera> = LazyLock::new(|| {
    let mut tera = Tera::default();
    let templates = [
        ("op.md", include_str!("../../templates/op.md.tera")),
        ("index.md", include_str!("../../templates/index.md.tera")),
        ("support.md", include_str!("../../templates/support.md.tera")),
        ("instructions.md", include_str!("../../templates/instructions.md.tera")),
        ("lib.rs", include_str!("../../templates/lib.rs.tera")),
        ("Cargo.toml", include_str!("../../templates/Cargo.toml.tera")),
        ("dialect.rs", include_str!("../../templates/dialect.rs.tera")),
        ("dialect.toml", include_str!("../../templates/dialect.toml.tera")),
        ("private.rs", include_str!("../../templates/private.rs.tera")),
        ("bench.rs", include_str!("../../templates/bench.rs.tera")),
    ];
    tera.add_raw_templates(templates).expect("the built-in templates parse");
    tera
});

pub(super) fn render(template: &str, data: impl Serialize) -> String {
    let rendered = Context::from_serialize(data).and_then(|context| TEMPLATES.render(template, &context));
    rendered.expect("the built-in templates name only fields that exist")
}

/// A spec's prose as Markdown that stays prose: only its code spans keep their meaning.
pub(super) fn plain(text: &str) -> String {
    let paragraph = |text: &str| {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let has_spans = text.matches('`').count().is_multiple_of(2) && !text.contains("``");
        let mut in_span = false;
        let escape = |c: char| {
            in_span ^= c == '`' && has_spans;
            let is_markup = c == '|' || (!in_span && ("\\[]<>*#~".contains(c) || (c == '`' && !has_spans)));
            if is_markup { format!("\\{c}") } else { c.to_string() }
        };
        text.chars().map(escape).collect::<String>()
    };
    text.split("\n\n").map(paragraph).collect::<Vec<_>>().join("\n\n")
}
