//! A random spec. Its formula is well typed, and keeps each subscript in range or guarded.

use fastrand::Rng;

const SIZES: [&str; 4] = ["A", "B", "C", "D"];
const INTEGERS: [&str; 9] = ["i8", "u8", "i16", "u16", "i32", "i32", "u32", "i48", "i64"];

/// A tensor's name, and the size of each axis.
type Tensor = (String, Vec<&'static str>);
/// An index's name, and the size that it runs over.
type Index = (String, &'static str);

struct Writer {
    rng: Rng,
    is_float: bool,
    readable: Vec<Tensor>,
    /// How many indices there are, and how many more reductions there may be.
    indices: usize,
    reductions: usize,
}

impl Writer {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    fn shape(&mut self, sizes: &[&'static str], most_axes: usize) -> Vec<&'static str> {
        let mut shape = sizes.to_vec();
        self.rng.shuffle(&mut shape);
        shape.truncate(self.rng.usize(1..=most_axes));
        shape
    }

    fn index(&mut self, size: &'static str) -> Index {
        self.indices += 1;
        (format!("i{}_", self.indices), size)
    }

    /// A position that may be out of range.
    fn position(&mut self, scope: &[Index]) -> String {
        let (a, b) = (self.pick(scope).0, self.pick(&scope[scope.len().saturating_sub(2)..]).0);
        match self.rng.usize(..6) {
            0 => format!("{a} + {b} - 1"),
            1 => format!("2 * {a} + {b}"),
            2 => format!("{a} - {b}"),
            3 => format!("{a} / 2"),
            4 => format!("{a} * {b} + 1"),
            _ => format!("(picks[{a} % P] + 0 * P)"),
        }
    }

    fn load(&mut self, scope: &[Index]) -> String {
        let ((name, shape), mut guards) = (self.pick(&self.readable.clone()), Vec::new());
        let mut subscript = |size: &&str| {
            let own = scope.iter().rev().find(|index| index.1 == *size).map(|index| &index.0);
            match (own, self.rng.usize(..14), self.position(scope)) {
                (Some(index), 0..9, _) => index.clone(),
                (Some(index), 9, _) => format!("{size} - 1 - {index}"),
                (_, 0..2, _) => "0".to_owned(),
                (_, 2..5 | 10, position) => format!("({position}) % {size}"),
                (_, 5..8 | 11, position) => format!("clamp({position}, 0, {size} - 1)"),
                (.., position) => {
                    guards.push(format!("0 <= {position} && {position} < {size}"));
                    position
                }
            }
        };
        let load = format!("{name}[{}]", Vec::from_iter(shape.iter().map(&mut subscript)).join(", "));
        if guards.is_empty() { load } else { format!("(if {} {{ {load} }} else {{ 0 }})", guards.join(" && ")) }
    }

    fn reduction(&mut self, scope: &[Index], depth: usize) -> String {
        self.reductions -= 1;
        let sizes = Vec::from_iter(self.readable.iter().flat_map(|tensor| tensor.1.clone()).chain(["3"]));
        let size = self.pick(&sizes);
        let index = self.index(size);
        let (inner, over) = ([scope, std::slice::from_ref(&index)].concat(), format!("|{}: 0..{size}|", index.0));
        let place = format!("{} % {size}", self.pick(scope).0);
        match self.rng.usize(..12) {
            8 => {
                let (start, end) = (self.position(scope), self.position(scope));
                let range = format!("max(({start}) - 3, 0)..min({end}, {size})");
                format!("sum(|{}: {range}| {})", index.0, self.term(&inner, depth.min(1)))
            }
            9 | 10 => self.recurrence(&inner, &place),
            11 => {
                let order = self.pick(&["nth_smallest", "nth_largest"]);
                format!("(({order}({place}, {over} {}) % 5) as T)", self.load(&inner))
            }
            0..3 => format!("sum({over} {} * {})", self.term(&inner, 0), self.term(&inner, depth.min(1))),
            3 => format!(
                "sum_to({} % {size}, {over} {})",
                self.pick(scope).0,
                self.load(&inner[inner.len().min(2) - 1..])
            ),
            _ => format!("{}({over} {})", self.pick(&["sum", "sum", "max_of", "min_of"]), self.term(&inner, depth)),
        }
    }

    /// A scan up to `place`, or a fold, over the last index of the scope.
    fn recurrence(&mut self, scope: &[Index], place: &str) -> String {
        let ((index, size), [a, b]) = (&scope[scope.len() - 1], [(); 2].map(|()| self.term(scope, 0)));
        let call = if self.rng.bool() { format!("scan({place}, ") } else { "fold(".to_owned() };
        let single = |next: String| format!("{call}1 as T, |state, {index}: 0..{size}| {next})");
        match self.rng.usize(..4) {
            0 => single(format!("state * clamp({a}, 0, 1) + {b}")),
            1 => single(format!("max(state, {a})")),
            2 => single(format!("min(state + {a}, {b})")),
            _ => format!(
                "({{ let (p, q) = {call}(0 as T, 1 as T), |(p, q), {index}: 0..{size}| (max(q, {a}), p)); p - q }})"
            ),
        }
    }

    /// A value of type `T`.
    fn term(&mut self, scope: &[Index], depth: usize) -> String {
        let choice = if depth == 0 { self.rng.usize(..8) } else { self.rng.usize(6..24) };
        let mut next = || self.term(scope, depth - 1);
        let (a, b) = if (8..20).contains(&choice) { (next(), next()) } else { Default::default() };
        match choice {
            0 => format!("({} as T)", self.rng.u8(..5)),
            1 => format!("(({} % 5) as T)", self.pick(scope).0),
            8..12 => format!("({a} {} {b})", self.pick(&["+", "-", "*"])),
            12 | 13 => format!("{}({a}, {b})", self.pick(&["min", "max"])),
            14 => format!("(if {} < {b} {{ {a} }} else {{ -{b} }})", self.load(scope)),
            15 => format!("(if {} % 3 == 1 {{ {a} }} else {{ {b} }})", self.pick(scope).0),
            16 => format!("({{ let shared = {a}; shared * shared + {b} }})"),
            17 => format!("clamp({a} + {b}, 0, 6)"),
            18 if self.is_float => format!("({}({a}) + {b})", self.pick(&["tanh", "abs", "erf", "sigmoid"])),
            19 if self.is_float => format!("(({a} as f32 * 0.5) as T - {b})"),
            18 => format!("({a} {} {b})", self.pick(&["/", "%", "&", "|", "^", "<<", ">>"])),
            19 => format!("(((({a} as i32) as i64 * 1583594044 + (1 << 33)) >> 34) as T + {b})"),
            20.. if self.reductions > 0 => self.reduction(scope, depth - 1),
            _ => self.load(scope),
        }
    }

    fn statement(&mut self, (name, shape): &Tensor) -> String {
        let scope = Vec::from_iter(shape.iter().map(|size| self.index(size)));
        let (subscripts, depth) =
            (Vec::from_iter(scope.iter().map(|index| &*index.0)).join(", "), self.rng.usize(1..4));
        self.reductions = 2;
        let value = if self.rng.bool() { self.reduction(&scope, depth - 1) } else { self.term(&scope, depth) };
        let assignment = format!("  {name}[{subscripts}] = ({value}) + {};\n", self.term(&scope, 0));
        if self.rng.usize(..5) > 0 {
            return assignment;
        }
        // Then each point is combined into a row that others may share.
        let (operator, mut places) =
            (self.pick(&["+=", "+=", "max=", "min="]), Vec::from_iter(scope.iter().map(|index| index.0.clone())));
        places[0] = format!("({} + {}) % {}", scope[0].0, self.position(&scope), shape[0]);
        format!("{assignment}  {name}[{}] {operator} {};\n", places.join(", "), self.term(&scope, 0))
    }
}

fn declared(tensors: &[Tensor]) -> String {
    tensors.iter().map(|(name, shape)| format!("  {name}: {{ type: T, shape: [{}] }}\n", shape.join(", "))).collect()
}

pub fn spec(seed: u64) -> String {
    let mut writer = Writer {
        rng: Rng::with_seed(seed),
        is_float: seed.is_multiple_of(3),
        readable: Vec::new(),
        indices: 0,
        reductions: 0,
    };
    let types = if writer.is_float { writer.pick(&["f32", "f32", "f16"]) } else { writer.pick(&INTEGERS) };
    writer.readable = ["x", "y", "z"][..writer.rng.usize(1..=3)]
        .iter()
        .map(|name| (name.to_string(), writer.shape(&SIZES, 3)))
        .collect();
    let inputs = declared(&writer.readable);
    let sizes =
        Vec::from_iter(SIZES.into_iter().filter(|size| writer.readable.iter().any(|tensor| tensor.1.contains(size))));
    let (mut compute, mut locals) = (String::new(), Vec::new());
    for name in ["first", "second"].into_iter().take(writer.rng.usize(..3)) {
        let local = (name.to_owned(), writer.shape(&sizes, 3));
        compute += &writer.statement(&local);
        writer.readable.extend([local.clone(), local.clone()]);
        locals.push(local);
    }
    let output = ("output".to_owned(), writer.shape(&sizes, 3));
    compute += &writer.statement(&output);
    format!(
        "op: seed{seed}\nsummary: A random formula.\ntypes: {{ T: [{types}] }}\ninputs:\n{inputs}  picks: {{ type: i32, shape: [P] }}\n\
         outputs:\n{}locals:\n{}compute: |\n{compute}",
        declared(&[output]),
        declared(&locals),
    )
}
