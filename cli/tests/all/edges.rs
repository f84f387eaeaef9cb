//! What hardware traps on or leaves open: each has a result or an error, the same on every device.

use oploom::{
    CpuOptions, DType, Device, ErrorKind, Graph, Isa, OpDef, Result, Settings, Tensor, TensorView, TensorViewMut, tosa,
    webnn,
};

fn cpus() -> impl Iterator<Item = Device> {
    Isa::available().map(|isa| {
        let mut options = CpuOptions::default();
        options.isa = isa;
        Device::cpu_with(options).unwrap()
    })
}

fn binary(op: &'static OpDef, device: &Device, strict: bool, a: i32, b: i32) -> Result<i32> {
    let mut settings = Settings::default();
    settings.strict = strict;
    // A vector and a tail.
    let (a, b, mut graph) = ([a; 17], [b; 17], Graph::with_settings(settings));
    let inputs = [TensorView::from(&a[..]), TensorView::from(&b[..])];
    let values = inputs.iter().map(|input| graph.input("x", input.ty())).collect::<Result<Vec<_>>>()?;
    let result = graph.apply(op, &values, &[])?[0];
    graph.output("y", result)?;
    let all = graph.plan(device)?.run(&inputs)?[0].view().to_vec::<i32>()?;
    assert_eq!(all, [all[0]; 17]);
    Ok(all[0])
}

fn check_integers(device: &Device) {
    for (op, a, b, plain, is_undefined) in [
        (&webnn::DIV, 7, 0, 0, false),
        (&webnn::DIV, i32::MIN, -1, i32::MIN, false),
        (&tosa::INTDIV, 7, 0, 0, true),
        (&tosa::INTDIV, i32::MIN, -1, i32::MIN, true),
        (&tosa::LOGICAL_LEFT_SHIFT, 1, 32, 0, true),
        (&tosa::LOGICAL_LEFT_SHIFT, 1, -1, 0, true),
        (&tosa::LOGICAL_RIGHT_SHIFT, -1, 1000, 0, true),
        (&tosa::LOGICAL_RIGHT_SHIFT, -1, 31, 1, false),
    ] {
        let found = [false, true].map(|strict| binary(op, device, strict, a, b).map_err(|error| error.kind()));
        assert_eq!(
            found,
            [Ok(plain), if is_undefined { Err(ErrorKind::Undefined) } else { Ok(plain) }],
            "{op:?} of {a} and {b} on {device}"
        );
    }
}

#[test]
fn division_and_shifts_on_the_cpu() {
    cpus().for_each(|device| check_integers(&device));
}

#[test]
fn division_and_shifts_on_vulkan() {
    oploom_testing::vulkan_devices().iter().for_each(check_integers);
}

#[test]
fn both_standards_refuse_an_empty_tensor() {
    let empty = Tensor::zeros(DType::F32, &[2, 0]).unwrap();
    assert_eq!(
        [tosa::abs(&empty), webnn::abs(&empty)].map(|result| result.unwrap_err().kind()),
        [ErrorKind::Invalid; 2]
    );
}

/// The zeros are only read, so they take no memory.
#[cfg(target_pointer_width = "64")]
#[test]
fn a_tensor_may_have_over_2_32_bytes() -> Result<()> {
    let (rows, columns) = (70_000, 65_536);
    let mut table = vec![0i8; rows * columns];
    let ends = TensorViewMut::strided(&mut table[5..], &[2], &[((rows - 1) * columns) as isize])?;
    tosa::identity_into(&[3i8, 42][..], ends)?;
    let table = TensorView::new(&table, &[1, rows, columns])?;
    let row = tosa::gather(&table, TensorView::new(&[rows as i32 - 1], &[1, 1])?)?;
    assert_eq!(row.as_slice::<i8>()?[4..7], [0, 42, 0]);
    let greatest = tosa::reduce_max(&table, 2, Default::default())?;
    assert_eq!([0, 1, rows - 1].map(|row| greatest.as_slice::<i8>().unwrap()[row]), [3, 0, 42]);
    Ok(())
}
