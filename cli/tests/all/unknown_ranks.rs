//! After a `Reshape` to a computed shape, not even a rank is known until the graph is planned.

use oploom::{OutputType, Shape, TensorType};

#[test]
fn a_valid_use_stays_valid_however_little_is_known_of_it() {
    let (rng, mut refused) = (&mut fastrand::Rng::with_seed(0), std::collections::BTreeMap::new());
    let registry = oploom::registry();
    for def in registry.ops().flat_map(oploom::OpDef::versions).filter(|def| def.op().structure.is_none()) {
        let op = def.op();
        for bindings in oploom_testing::sample::small_uses(op).iter().cycle().take(48) {
            let (mut inputs, mut contents) = (Vec::new(), Vec::new());
            for (tensor, sizes) in bindings.spelled_out(op, op.inputs()) {
                let (shape, is_whole) = match rng.usize(..4) {
                    0 => (Shape::UNRANKED, false),
                    1 => (Shape::ranked(sizes.iter().map(|&size| rng.bool().then_some(size))), false),
                    _ => (Shape::fixed(&sizes), rng.bool()),
                };
                inputs.push(TensorType { dtype: bindings.dtype(op, tensor), shape });
                contents.push(bindings.contents[tensor].clone().filter(|_| is_whole));
            }
            let outputs = bindings.spelled_out(op, op.outputs());
            let verified = def.verify(oploom_validator::Call {
                inputs: &inputs,
                contents: &contents,
                absent: bindings.absent,
                outputs: &Vec::from_iter(outputs.iter().map(|output| OutputType::from(bindings.dtype(op, output.0)))),
                attributes: &bindings.attributes,
                counts: &[],
                nesting: 0,
                settings: bindings.settings,
            });
            let fits = |(found, (_, sizes)): (&TensorType, &(_, Vec<usize>))| {
                found.shape.merge(&Shape::fixed(sizes)).is_some()
            };
            if !verified.as_ref().is_ok_and(|verified| verified.outputs.iter().zip(&outputs).all(fits)) {
                let found = verified
                    .map(|verified| oploom_validator::join(verified.outputs, "and"))
                    .map_err(|error| error.to_string());
                refused.insert(def.name(), format!("{} gives {found:?}", oploom_validator::join(inputs, "and")));
            }
        }
    }
    assert!(refused.is_empty(), "{refused:#?}");
}
