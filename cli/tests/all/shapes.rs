//! Sizes that are large or unknown, and what a message says of one that is wrong.

use oploom::{DType, Graph, OpDef, Result, Shape, Tensor, TensorType, TensorView, tosa, webnn};

fn sizes(graph: &mut Graph, items: &[i64]) -> oploom::Value {
    graph.constant(Tensor::from_vec(items.to_vec(), &[items.len()]).unwrap())
}

#[test]
fn a_scaled_size_is_exact() -> Result<()> {
    let cases = [
        (16_777_217, 1.0, 16_777_217),
        (1_000_000_001, 2.0, 2_000_000_002),
        (2_147_483_647, 0.5, 1_073_741_823),
        (5_592_409, 1.5, 8_388_613),
        (2_000_000_003, 1.0 / 1_048_576.0, 1907),
        // As an f32, this scale is a little under 0.7.
        (10, 0.7, 7),
    ];
    for (size, scale, scaled) in cases {
        let mut builder = webnn::GraphBuilder::new();
        let x = builder.input("x", DType::U8, &[1, 1, 1, size])?;
        let y = builder.resample2d(x, webnn::Resample2dOptions { scales: [1.0, scale], ..Default::default() })?;
        assert_eq!(builder.type_of(y)?.shape, Shape::fixed(&[1, 1, 1, scaled]), "{size} by {scale}");
    }
    Ok(())
}

#[test]
fn a_result_is_held_to_the_rank_that_is_inferred() -> Result<()> {
    let mut graph = Graph::new();
    let unranked = graph.input("x", TensorType { dtype: DType::F32, shape: Shape::UNRANKED })?;
    let matrix = graph.input("m", TensorType::new(DType::F32, &[2, 3]))?;
    let (pair, four) = (sizes(&mut graph, &[2, 3]), sizes(&mut graph, &[0; 4]));
    let zero = graph.constant(Tensor::zeros(DType::F32, &[1])?);
    let mut check = |op: &'static OpDef, inputs: &[oploom::Value], attributes: &[(&str, oploom::AttributeValue)]| {
        let mut with_result = |shape: &[usize]| {
            graph.apply_typed(op, inputs, attributes, &[TensorType::new(DType::F32, shape).into()]).is_ok()
        };
        assert_eq!([with_result(&[2, 3]), with_result(&[]), with_result(&[3])], [true, false, false], "{op:?}");
    };
    check(&tosa::TRANSPOSE, &[unranked], &[("perms", [1, 0].into())]);
    check(&webnn::TRANSPOSE, &[unranked], &[("permutation", [1, 0].into())]);
    check(&tosa::ADD, &[unranked, matrix], &[]);
    check(&tosa::RESHAPE, &[unranked, pair], &[]);
    check(&tosa::TILE, &[unranked, pair], &[]);
    check(&tosa::SLICE, &[unranked, pair, pair], &[]);
    check(&tosa::PAD, &[unranked, four, zero], &[]);
    Ok(())
}

#[test]
fn a_reshape_takes_the_size_that_fits_an_unknown_input() -> Result<()> {
    let mut graph = Graph::new();
    let x = graph.input("x", TensorType { dtype: DType::I32, shape: Shape::ranked([None, Some(4)]) })?;
    let shape = sizes(&mut graph, &[-1, 2, 2]);
    let y = graph.apply(&tosa::RESHAPE, &[x, shape], &[])?[0];
    graph.output("y", y)?;
    let input = [TensorView::new(&[0; 12], &[3, 4])?];
    assert_eq!(graph.plan_for(&oploom::Device::cpu(), &input)?.run(&input)?[0].shape(), [3, 2, 2]);
    Ok(())
}

#[test]
fn a_message_names_operands_and_values() -> Result<()> {
    let mut graph = Graph::new();
    let inputs =
        [graph.input("x", TensorType::new(DType::F32, &[9]))?, sizes(&mut graph, &[1]), sizes(&mut graph, &[3])];
    let error = graph.apply_typed(&tosa::SLICE, &inputs, &[], &[TensorType::new(DType::F32, &[2]).into()]).unwrap_err();
    let message = error.to_string();
    for part in [
        "the shape of output must follow from input1, size and start",
        "output has [2]",
        "size is [3]",
        "(of input1) is [9]",
    ] {
        assert!(message.contains(part), "{message}");
    }
    for def in oploom::registry().ops() {
        assert!(
            def.op().rules.iter().all(|rule| !rule.1.contains("open_sizes") && !rule.1.contains("squeezed")),
            "{def:?}"
        );
    }
    Ok(())
}
