//! Holds the rules of SPIR-V instructions to their specs' examples.

use oploom_validator::spirv::{InstructionRules, Module, fill_frame};

fn module(frame: &str, gap: &str, example: &str) -> Module {
    Module::assemble(&fill_frame(frame, gap, example))
        .unwrap_or_else(|error| panic!("the example does not assemble: {error}"))
}

/// The example breaks none of `rules`, and keeps its words through its text.
pub fn accepts(rules: &[&InstructionRules], frame: &str, gap: &str, example: &str) {
    let module = module(frame, gap, example);
    assert_eq!(module.validate(rules).map(drop), Ok(()));
    assert_eq!(Module::assemble(&module.disassemble()).map(|again| again.to_bytes()), Ok(module.to_bytes()));
}

/// The example breaks the rule with this code, as text and as binary.
pub fn refuses(rules: &InstructionRules, frame: &str, gap: &str, example: &str, code: &str) {
    let text = module(frame, gap, example);
    for module in [Module::from_bytes(&text.to_bytes()).expect("what assembles decodes"), text] {
        let error = module.validate(&[rules]).expect_err("the example breaks a rule");
        assert!(
            error.diagnostics().iter().any(|found| found.code == code && found.rule.is_some()),
            "{code} is not among {error:?}"
        );
    }
}
