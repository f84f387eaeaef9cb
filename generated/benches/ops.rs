// Generated from spec by `cargo xtask regenerate`. Do not edit.

//! Each op beside a plain copy of as many bytes.

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    oploom_testing::bench::op(&mut criterion, &oploom::tosa::GATHER);
    oploom_testing::bench::op(&mut criterion, &oploom::tosa::RESIZE);
    oploom_testing::bench::op(&mut criterion, &oploom::tosa::SCATTER);
    oploom_testing::bench::op(&mut criterion, &oploom::webnn::ADD);
    oploom_testing::bench::op(&mut criterion, &oploom::webnn::DIV);
    oploom_testing::bench::op(&mut criterion, &oploom::webnn::GATHER_ELEMENTS);
    oploom_testing::bench::op(&mut criterion, &oploom::webnn::MAX);
    oploom_testing::bench::op(&mut criterion, &oploom::webnn::MIN);
    oploom_testing::bench::op(&mut criterion, &oploom::webnn::MUL);
    oploom_testing::bench::op(&mut criterion, &oploom::webnn::POW);
    oploom_testing::bench::op(&mut criterion, &oploom::webnn::SUB);
    criterion.final_summary();
}
