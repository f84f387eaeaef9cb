//! The `oploom` crate as a program meets it.

use oploom::tosa::ResizeMode;
use oploom::webnn::GatherElementsOptions;
use oploom::{
    DType, Device, DeviceKind, ErrorKind, Graph, I48, Settings, Shape, Tensor, TensorType, TensorView, TensorViewMut,
    tosa, webnn,
};

fn view<'a, T: oploom::Element>(elements: &'a [T], shape: &[usize]) -> TensorView<'a> {
    TensorView::new(elements, shape).unwrap()
}

fn graph_of(op: &'static oploom::OpDef, inputs: &[TensorView<'_>], settings: Settings) -> Graph {
    let mut graph = Graph::with_settings(settings);
    let values: Vec<_> =
        inputs.iter().enumerate().map(|(at, input)| graph.input(at.to_string(), input.ty()).unwrap()).collect();
    let result = graph.apply(op, &values, &[]).unwrap()[0];
    graph.output("y", result).unwrap();
    graph
}

#[test]
fn a_zero_stride_repeats_an_element() {
    let repeated = TensorView::strided(&[1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0], &[2, 3], &[3, 0]).unwrap();
    let sum = webnn::add(repeated, &Tensor::zeros(DType::F32, &[2, 3]).unwrap()).unwrap();
    assert_eq!(sum.as_slice::<f32>().unwrap(), [1.0, 1.0, 1.0, 4.0, 4.0, 4.0]);
}

#[test]
fn the_into_form_writes_a_strided_view_and_leaves_its_gaps() {
    let mut buffer = [-1; 7];
    let transposed = TensorViewMut::strided(&mut buffer, &[2, 2], &[1, 4]).unwrap();
    webnn::mul_into(view(&[1, 2, 3, 4], &[2, 2]), view(&[10], &[]), transposed).unwrap();
    assert_eq!(buffer, [10, 30, -1, -1, 20, 40, -1]);
}

#[test]
fn bad_views_are_refused() {
    let mut buffer = [0u8; 6];
    assert!(TensorView::strided(&buffer, &[2, 3], &[4, 1]).unwrap_err().to_string().contains("needs 7 elements"));
    assert!(TensorViewMut::strided(&mut buffer, &[2, 3], &[3, 0]).unwrap_err().to_string().contains("overlaps itself"));
    let too_long = TensorViewMut::new(&mut buffer, &[6]).unwrap();
    assert_eq!(
        webnn::add_into(view(&[1u8], &[1]), view(&[1u8], &[1]), too_long).unwrap_err().kind(),
        ErrorKind::Invalid
    );
}

#[test]
fn attributes_are_typed_and_output_types_inferred() {
    let image = view(&[0i16, 100], &[1, 1, 2, 1]);
    let resized = tosa::resize(image, [1, 1, 4, 2], [0, -1], [0, 1], ResizeMode::Bilinear).unwrap();
    assert_eq!(resized.as_slice::<I48>().unwrap(), [0, 100, 300, 400].map(I48::wrapping));

    let picked = webnn::gather_elements(
        view(&[10u8, 20, 30], &[1, 3]),
        view(&[-1i64], &[1, 1]),
        GatherElementsOptions { axis: 1 },
    );
    assert_eq!(picked.unwrap().as_slice::<u8>().unwrap(), [30]);
}

#[test]
fn every_broken_rule_is_reported() {
    let error = tosa::gather(view(&[0u32; 4], &[2, 2, 1]), view(&[0i16; 3], &[3, 1])).unwrap_err();
    let codes: Vec<_> = error.diagnostics().iter().map(|diagnostic| diagnostic.code).collect();
    assert_eq!(codes, ["type-not-allowed", "type-not-allowed", "shape-mismatch"]);
    assert!(error.to_string().ends_with("[N,K,C], [N,W], [N,W,C]: N is 2 in values but 3 in indices"), "{error}");
}

#[test]
fn a_plan_follows_its_inputs_sizes_and_moves_between_threads() {
    let mut graph = Graph::new();
    let x = graph.input("x", TensorType { dtype: DType::I32, shape: Shape::ranked([None]) }).unwrap();
    let square = graph.apply(&webnn::MUL, &[x, x], &[]).unwrap()[0];
    graph.output("square", square).unwrap();
    assert_eq!(graph.outline(oploom::DeviceKind::Cpu).err().map(|error| error.kind()), Some(ErrorKind::Usage));
    assert!(graph.plan(&Device::cpu()).unwrap().outline().steps().is_empty());

    let mut plan = graph.plan_for(&Device::cpu(), &[view(&[2], &[1])]).unwrap();
    let squares = std::thread::spawn(move || plan.run(&[view(&[3, 4], &[2])]).unwrap()).join().unwrap();
    assert_eq!(squares[0].as_slice::<i32>().unwrap(), [9, 16]);
}

/// Intermediates share the arena, and outputs may be inputs, constants or each other.
fn check_a_chain(device: &Device) {
    let mut graph = Graph::new();
    let x = graph.input("x", TensorType::new(DType::I32, &[1000])).unwrap();
    let one = graph.constant(Tensor::from_vec(vec![1], &[]).unwrap());
    let kept = graph.apply(&webnn::ADD, &[x, x], &[]).unwrap()[0];
    let counted = (0..20).fold(kept, |value, _| graph.apply(&webnn::ADD, &[value, one], &[]).unwrap()[0]);
    let last = graph.apply(&webnn::MUL, &[counted, kept], &[]).unwrap()[0];
    [last, x, last, one].into_iter().for_each(|value| graph.output("y", value).unwrap());
    assert!(graph.outline(DeviceKind::Cpu).unwrap().peak_bytes() < 8 * 4100);

    let input: Vec<i32> = (0..1000).collect();
    let outputs = graph.plan(device).unwrap().run(&[input.as_slice().into()]).unwrap();
    let wanted: Vec<i32> = input.iter().map(|x| (2 * x + 20) * 2 * x).collect();
    let found: Vec<_> = outputs.iter().map(|output| output.as_slice::<i32>().unwrap()).collect();
    assert_eq!(found, [&wanted, &input, &wanted, &[1][..]]);
}

fn check_bad_indices(device: &Device) {
    let run = |op, inputs: &[TensorView<'_>], strict| {
        let mut settings = Settings::default();
        settings.strict = strict;
        graph_of(op, inputs, settings).plan(device).unwrap().run(inputs)
    };
    let values = view(&[1i8, 2, 3], &[1, 3, 1]);
    let error = run(&tosa::GATHER, &[values.clone(), view(&[0, i32::MIN], &[1, 2])], false).unwrap_err();
    assert_eq!(
        (error.kind(), &*error.to_string()),
        (ErrorKind::Undefined, "tosa.gather: index -2147483648 is outside 0..3")
    );

    let repeated = [values, view(&[1, 1], &[1, 2]), view(&[7i8, 9], &[1, 2, 1])];
    assert_eq!(
        run(&tosa::SCATTER, &repeated, true).unwrap_err().to_string(),
        "tosa.scatter: index 1 is repeated in batch 0"
    );
    assert!(matches!(run(&tosa::SCATTER, &repeated, false).unwrap()[0].as_slice::<i8>().unwrap(), [1, 7 | 9, 3]));
}

#[test]
fn chains_and_bad_indices_on_the_cpu() {
    check_a_chain(&Device::cpu());
    check_bad_indices(&Device::cpu());
}

#[test]
fn chains_and_bad_indices_on_vulkan() {
    let Some(device) = oploom_testing::vulkan_device() else { return };
    check_a_chain(&device);
    check_bad_indices(&device);
}

#[test]
fn more_groups_than_one_axis_of_a_vulkan_dispatch_has() {
    let Some(device) = oploom_testing::vulkan_device() else { return };
    let elements: Vec<u8> = (0..4_194_241u32).map(|at| (at % 251) as u8).collect();
    let inputs = [elements.as_slice().into(), view(&[1u8], &[])];
    let sums = graph_of(&webnn::ADD, &inputs, Settings::default()).plan(&device).unwrap().run(&inputs).unwrap();
    assert!(sums[0].as_slice::<u8>().unwrap().iter().zip(&elements).all(|(sum, element)| *sum == element + 1));
}

#[test]
fn a_gather_across_the_rows_of_a_large_table_is_right_in_every_strip() {
    let (rows, columns) = (1500, 333);
    let table: Vec<u32> = (0..rows * columns).collect();
    let picks: Vec<i32> =
        (0..700 * columns).map(|at| (at.wrapping_mul(2_654_435_761) >> 8) as i32 % rows as i32).collect();
    let shape = |rows: u32| [rows as usize, columns as usize];
    let found =
        webnn::gather_elements(view(&table, &shape(rows)), view(&picks, &shape(700)), Default::default()).unwrap();
    let wanted = picks.iter().zip((0..columns).cycle()).map(|(&row, column)| row as u32 * columns + column);
    assert!(found.as_slice::<u32>().unwrap().iter().copied().eq(wanted));
}
