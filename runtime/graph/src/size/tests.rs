use super::*;

const CLASS: Class = Class { least: 2, most: 40, typical: 16 };

/// Two parameters with these hints.
fn parameters(hints: [i64; 2]) -> [Size; 2] {
    [0, 1].map(|position| Size::parameter(position, hints[position], CLASS))
}

#[test]
fn equal_expressions_are_equal() {
    Symbols::default().enter(|| {
        let [a, b] = parameters([5, 7]);
        assert_eq!((a + b) * (a - b), a * a - b * b);
        assert_eq!((a * 768 * (b + 1)).exact_div(a * 64), Some(b * 12 + 12));
        assert_eq!((a * 6).exact_div(4.into()), None);
        assert_eq!((a + 3) * 2 - a - a, 6);
        assert_eq!(a.div_ceil(64), 1);
    });
}

#[test]
fn the_last_window_is_proved_to_be_within_its_image() {
    Symbols::default().enter(|| {
        let [image, _] = parameters([9, 9]);
        let last_start = (image - 2).div_floor(3) * 3;
        assert!((last_start + 1).is_below(image) && !(last_start + 2).is_below(image));
    });
}

#[test]
fn an_equation_removes_a_parameter() {
    Symbols::default().enter(|| {
        let [past, total] = parameters([5, 6]);
        assert!(total.decide_equal(past + 1));
        assert_eq!(total.resolved(), past + 1);
    });
}

/// Wherever its guards hold, each result is what the function gives on numbers, and is within its range.
#[test]
fn random_expressions_hold_wherever_their_guards_do() {
    use Func::*;
    let funcs = [Add, Sub, Mul, Div, DivFloor, Rem, RemFloor, Min, Max, Eq, Lt, Le, Abs, Neg, Xor];
    let mut served = 0;
    for seed in 0..400 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (hints, numbers) = ([rng.i64(2..=40), rng.i64(2..=40)], [rng.i64(-3..9), rng.i64(1..5)]);
        let steps =
            Vec::from_iter((4..10).map(|at| (funcs[rng.usize(..funcs.len())], [rng.usize(..at), rng.usize(..at)])));
        let dtype = [DType::I64, DType::I8][seed as usize % 2];
        let compute = |start: [Size; 2]| {
            let mut terms = Vec::from_iter(start.into_iter().chain(numbers.map(Size::from)).map(Term::from));
            for (func, args) in &steps {
                terms.push(Term::apply(*func, &args.map(|arg| terms[arg]), dtype));
            }
            terms
        };
        let mut symbols = Symbols::default();
        let terms = symbols.enter(|| compute(parameters(hints)));
        let ranges = symbols.enter(|| Vec::from_iter(terms.iter().map(|term| term.size().range())));
        assert!(symbols.evaluate(&hints).is_some(), "seed {seed}");
        for arguments in (0..50).map(|_| [rng.i64(0..44), rng.i64(0..44)]) {
            let Some(values) = symbols.evaluate(&arguments) else { continue };
            for ((term, wanted), (least, most)) in terms.iter().zip(compute(arguments.map(Size::from))).zip(&ranges) {
                assert_eq!(term.at(&values), wanted.hint(), "seed {seed} at {arguments:?}");
                assert!((*least..=*most).contains(&wanted.hint().int()), "seed {seed} at {arguments:?}");
            }
            served += 1;
        }
    }
    assert!(served > 5000, "{served}");
}
