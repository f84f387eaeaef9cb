//! The keys of a spec. The checker refuses any other, and the JSON Schema for editors is made from the same lists.

/// What a key's value may be, as far as an editor needs to know.
pub enum Form {
    /// Anything.
    Any,
    /// True or false.
    Flag,
    /// A formula or a sentence.
    Text,
    /// An element type, or a name that stands for some.
    Type,
    /// One of these words.
    OneOf(&'static [&'static str]),
    /// A map with some of these keys.
    Keys(&'static [Key]),
    /// A map whose keys are the writer's own names.
    Named(&'static Form),
    /// A list, or one item alone.
    Many(&'static Form),
    /// One of two forms.
    Either(&'static Form, &'static Form),
}

/// Its name, its form and its meaning.
pub struct Key(pub &'static str, pub Form, pub &'static str);

use Form::{Any, Either, Flag, Keys, Many, Named, OneOf, Text, Type};

pub(crate) fn names(keys: &[Key]) -> Vec<&'static str> {
    keys.iter().map(|key| key.0).collect()
}

pub(crate) const STRUCTURES: &[&str] = &["constant", "branch", "loop", "call", "declare", "read", "write"];
const TYPE_SETS: Form = Named(&Many(&Type));
const RULES: Form = Many(&Either(&Text, &Keys(RULE)));
const TENSORS: Form = Named(&Keys(TENSOR));
const DOC: Key = Key("doc", Text, "A sentence for the reference page.");
const WHERE: Key = Key("where", RULES, "Conditions without which the op is invalid.");
const LIMITS: Key = Key("limits", RULES, "Conditions without which the result is undefined.");
const EACH: Key =
    Key("each_operand", Keys(EACH_OPERAND), "Rules for every input and output, which they call `operand`.");
const HELPERS: Key = Key("helpers", Many(&Text), "`let` statements that every formula sees.");
const NEEDS: Key = Key("needs", Many(&Keys(NEED)), "The profiles and extensions that a use needs.");

/// Those of an op.
pub const OP: &[Key] = &[
    Key("op", Text, "The op's name, without its dialect."),
    Key("since", Text, "The first version of its standard that has it in this form."),
    Key("earlier", Named(&Any), "How each earlier version differs from the one after it, by its own `since`."),
    Key("opcode", Text, "Its number in TOSA.001000.1."),
    Key("mlir", Text, "Its name in spirv.Tosa, if that is not its own in camel case."),
    Key(
        "mlir_casts",
        Many(&Text),
        "Conversions of other MLIR dialects, such as arith.extsi, that are read as this op.",
    ),
    Key("family", Many(&Text), "Definitions in _shared.yaml to start from."),
    Key("summary", Text, "One sentence on what it does."),
    Key("description", Text, "More paragraphs."),
    Key("attributes", Named(&Keys(ATTRIBUTE)), "Values that are fixed for each use."),
    Key("inputs", TENSORS, "The tensors that it reads, in order."),
    Key("outputs", TENSORS, "The tensors that it writes, in order."),
    Key("locals", TENSORS, "Working tensors."),
    Key("types", TYPE_SETS, "The element types that each type variable may be."),
    Key("implies", Many(&Keys(IMPLICATION)), "How types and attributes narrow other types."),
    WHERE,
    LIMITS,
    Key("unsupported", RULES, "Conditions without which a use may be valid, but is not implemented."),
    EACH,
    Key(
        "dims",
        Named(&Any),
        "Sizes and runs that follow from others, or `{ at_most: bound }` for one that rests on data.",
    ),
    HELPERS,
    NEEDS,
    Key("structure", OneOf(STRUCTURES), "In place of `compute`, its part in a graph's structure."),
    Key("compute", Text, "The maths, in Rust's syntax with `t[i, j]` added."),
    Key("accuracy", Keys(ACCURACY), "The bound that tests hold floats to."),
    Key("examples", Many(&Keys(EXAMPLE)), "Worked cases, which become tests."),
];

/// Those of `_shared.yaml`.
pub const SHARED: &[Key] = &[
    Key("summary", Text, "One sentence on the dialect."),
    Key("optional", Flag, "Whether it is behind the cargo feature of its name, which is on by default."),
    Key("type_sets", TYPE_SETS, "Named lists of element types."),
    Key("compact", Flag, "Whether less is generated for each op: few microkernels, and no sample shader."),
    Key("rare_types", Many(&Type), "Types that get no generated microkernels, and that share one test."),
    Key("enums", Named(&Any), "Named enums, each of which is one Rust type."),
    HELPERS,
    Key("families", Named(&Keys(OP)), "Named, partial specs."),
    EACH,
    Key("features", Keys(FEATURES), "The standard's profiles and extensions."),
    NEEDS,
    Key("reserved", Any, "The opcodes of a later version's ops, by name."),
];

pub(crate) const ATTRIBUTE: &[Key] = &[
    Key("type", Many(&Type), "A number's type, a type variable, `text`, or `[type]` for a list."),
    Key("enum", Any, "Its names, or one of the dialect's enums."),
    Key("length", Text, "The length of a list."),
    Key("default", Any, "Its value when it is left out."),
    Key("optional", Flag, "Whether it may be left out, though it has no default."),
    Key("or_single", Flag, "Whether a list may be given as one number."),
    Key("tested_with", Any, "Values for its tests that chance would not find."),
    Key("older", Any, "An older name or default, for JSON graphs."),
    Key("flatbuffer", Any, "Its field and numbers in a .tosa file."),
    DOC,
];

/// Some go only with some types, which the checker knows.
const TENSOR: &[Key] = &[
    Key("type", Many(&Type), "An element type, a type variable, `sizes`, or `[type]` for a list."),
    Key("shape", Any, "Sizes and runs, as in `[N, ..Rest, 3]`; or `{ broadcast: [a, b] }`."),
    Key("many", Any, "Makes it one tensor or more, which differ in one size or, with `true`, are broadcast together."),
    Key("constant", Flag, "Whether it should be a constant."),
    Key("default", Text, "Makes an input optional: it is then this number everywhere."),
    Key("optional", Flag, "Whether an input may be left out. It then reads as zero or, if it holds sizes, is empty."),
    Key("if", Text, "The attribute that says whether an output is there."),
    Key("default_type", Type, "An output's type when the caller names none."),
    Key("values", Any, "In place of `type` and `shape`: the names that a list of sizes binds."),
    Key("length", Text, "The length of a list."),
    Key("or_single", Flag, "Whether a list may be given as a scalar."),
    DOC,
];

pub(crate) const RULE: &[Key] =
    &[Key("check", Text, "The condition."), Key("says", Text, "The message when it fails.")];
pub(crate) const EACH_OPERAND: &[Key] = &[WHERE, LIMITS];

const IMPLICATION: &[Key] = &[
    Key("if", Any, "The types and attributes under which it holds."),
    Key("then", TYPE_SETS, "What type variables may then be."),
    Key("same", Many(&Text), "Type variables that are equal, or one and an attribute that names its type."),
];

pub(crate) const NEED: &[Key] = &[
    Key("if", Any, "The types and attributes under which it holds."),
    Key("profile", Many(&Text), "Profiles, of which any will do."),
    Key("extension", Many(&Text), "Extensions, of which all are needed."),
];

pub(crate) const ACCURACY: &[Key] =
    &[Key("ulp", Text, "In units of the last place."), Key("absolute", Text, "As a difference.")];

pub(crate) const EXAMPLE: &[Key] = &[
    Key("attributes", Named(&Any), "The attributes' values."),
    Key("options", Named(&Any), "Another name for `attributes`."),
    Key("types", TYPE_SETS, "The types to run it with; by default, all that can hold it."),
    Key("inputs", Named(&Any), "Each input, as nested lists."),
    Key("outputs", Named(&Any), "Each output, as nested lists."),
];

pub(crate) const FEATURES: &[Key] = &[
    Key("profiles", Many(&Text), "Their names."),
    Key("extensions", Many(&Text), "Their names."),
    Key("unofficial", Many(&Text), "The extensions that are not part of the standard's version."),
    Key("varying_constant", Text, "The extension that lets a constant input vary."),
];
