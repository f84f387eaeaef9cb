// Generated from spec/spirv by `cargo xtask regenerate`. Do not edit.

#![allow(unused_variables, clippy::style, clippy::complexity)]
use ::oploom::__private::spirv as rt;
#[cfg(test)]
use ::oploom::__private::testing;
pub(crate) static RULES: &[&rt::InstructionRules] = &[
	&composite_tensor::RULES,
	&debug_graph::RULES,
	&debug_import::RULES,
	&debug_operation::RULES,
	&debug_tensor::RULES,
	&graph::RULES,
	&graph_constant::RULES,
	&graph_entry_point::RULES,
	&graph_input::RULES,
	&graph_set_output::RULES,
	&graph_type::RULES,
	&null_tensor::RULES,
	&replicated_tensor::RULES,
	&tensor_query_size::RULES,
	&tensor_read::RULES,
	&tensor_type::RULES,
	&tensor_write::RULES,
];
/// From spec/spirv/composite_tensor.yaml.
mod composite_tensor {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::ConstantComposite, rt::Op::SpecConstantComposite], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let parts = subject.operands_from(0);
		if !(result_type.is(rt::Op::TypeTensorARM)) {
			return Ok(());
		}
		let rank = result_type.rank().value();
		let is_nested = rank.is_known() && rank.above(1);
		if !(result_type.shape().exists()) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Id,
						"constant-without-shape",
						format!(
							"a tensor constant needs a type with a shape, but its type is {}",
							result_type
						),
					),
			);
		}
		if !(subject.count(&parts).agrees(result_type.size(0))) {
			return Err(
				subject
					.refuse(
						2,
						rt::Class::Id,
						"constituent-count",
						format!(
							"the first axis of {} has {} slices, but {} are given",
							result_type, result_type.size(0), subject.count(& parts)
						),
					),
			);
		}
		for (position, &part) in (0u64..).zip(parts.iter()) {
			if !(part.is_constant() || part.is(rt::Op::Undef)) {
				return Err(
					subject
						.refuse(
							3,
							rt::Class::Id,
							"constituent-not-constant",
							format!(
								"a constituent must be a constant or undefined, but one is {}",
								part
							),
						),
				);
			}
		}
		for (position, &part) in (0u64..).zip(parts.iter()) {
			if !(result.is_specialized() || !part.is_specialized()) {
				return Err(
					subject
						.refuse(
							4,
							rt::Class::Id,
							"constituent-specialized",
							format!(
								"only a specialization constant can hold one, such as {}",
								part
							),
						),
				);
			}
		}
		for (position, &part) in (0u64..).zip(parts.iter()) {
			if !(!rank.is(1) || part.ty() == result_type.element()) {
				return Err(
					subject
						.refuse(
							5,
							rt::Class::Id,
							"constituent-type",
							format!(
								"the elements must be {}, but {} is {}", result_type
								.element(), part, part.ty()
							),
						),
				);
			}
		}
		for (position, &part) in (0u64..).zip(parts.iter()) {
			if !(!is_nested || part.ty().shape().exists()) {
				return Err(
					subject
						.refuse(
							6,
							rt::Class::Id,
							"slice-not-tensor",
							format!(
								"a slice of a tensor of rank {} must be a tensor with a shape, but {} is {}",
								rank, part, part.ty()
							),
						),
				);
			}
		}
		for (position, &part) in (0u64..).zip(parts.iter()) {
			if !(!is_nested || part.ty().element() == result_type.element()) {
				return Err(
					subject
						.refuse(
							7,
							rt::Class::Id,
							"slice-element-type",
							format!(
								"the elements must be {}, but those of {} are {}",
								result_type.element(), part, part.ty().element()
							),
						),
				);
			}
		}
		for (position, &part) in (0u64..).zip(parts.iter()) {
			if !(!is_nested || part.ty().rank().value().agrees(rank.minus(1))) {
				return Err(
					subject
						.refuse(
							8,
							rt::Class::Id,
							"slice-rank",
							format!(
								"a slice of a tensor of rank {} must have rank {}, but {} has rank {}",
								rank, rank.minus(1), part, part.ty().rank().value()
							),
						),
				);
			}
		}
		for (position, &part) in (0u64..).zip(parts.iter()) {
			for (position, &size) in (0u64..).zip(part.ty().shape().parts().iter()) {
				if !(!is_nested || size.value().agrees(result_type.size(position + 1))) {
					return Err(
						subject
							.refuse(
								9,
								rt::Class::Id,
								"slice-shape",
								format!(
									"axis {} of a slice must have size {}, but in {} it has size {}",
									position, result_type.size(position + 1), part, size.value()
								),
							),
					);
				}
			}
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::DECLARATION_FRAME, "", "%r = OpConstantComposite %row %half %half\n%c = OpConstantComposite %matrix %r");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%c = OpConstantComposite %unranked %half", "constant-without-shape");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%c = OpConstantComposite %row %half", "constituent-count");
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(
			&RULES,
			super::DECLARATION_FRAME,
			"",
			"%p = OpTypePointer Private %f32\n%v = OpVariable %p Private\n%c = OpConstantComposite %short_row %v",
			"constituent-not-constant",
		);
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(
			&RULES,
			super::DECLARATION_FRAME,
			"",
			"%s = OpSpecConstant %f32 1\n%c = OpConstantComposite %short_row %s",
			"constituent-specialized",
		);
	}
	#[test]
	fn refuses_rule_5() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%c = OpConstantComposite %short_row %one", "constituent-type");
	}
	#[test]
	fn refuses_rule_6() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%c = OpConstantComposite %matrix %half", "slice-not-tensor");
	}
	#[test]
	fn refuses_rule_7() {
		testing::spirv::refuses(
			&RULES,
			super::DECLARATION_FRAME,
			"",
			"%t = OpTypeTensorARM %u32 %one %just_two\n%r = OpConstantNull %t\n%c = OpConstantComposite %matrix %r",
			"slice-element-type",
		);
	}
	#[test]
	fn refuses_rule_8() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%r = OpConstantNull %matrix\n%c = OpConstantComposite %matrix %r", "slice-rank");
	}
	#[test]
	fn refuses_rule_9() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%r = OpConstantNull %short_row\n%c = OpConstantComposite %matrix %r", "slice-shape");
	}
}
/// From spec/spirv/debug_graph.yaml.
mod debug_graph {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::ExtInst], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let target = subject.instruction.operand(2);
		let name = subject.instruction.operand(3);
		if !(result.is_extended("NonSemantic.Graph.DebugInfo.", 1)) {
			return Ok(());
		}
		if !(target.is(rt::Op::GraphARM)) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"not-a-graph",
						format!(
							"DebugGraph must describe an OpGraphARM, but it describes {}",
							target
						),
					),
			);
		}
		if !(name.is(rt::Op::String)) {
			return Err(
				subject
					.refuse(2, rt::Class::Data, "name-not-string", format!("the name must be an OpString, but it is {}", name)),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::GRAPH_FRAME, "body", "%d = OpExtInst %void %debug DebugGraph %graph %name");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "%d = OpExtInst %void %debug DebugGraph %one %name", "not-a-graph");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "%d = OpExtInst %void %debug DebugGraph %graph %one", "name-not-string");
	}
}
/// From spec/spirv/debug_import.yaml.
mod debug_import {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::ExtInstImport], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let name = subject.instruction.operand(0);
		if !(name.text().starts_with("NonSemantic.Graph.DebugInfo.")) {
			return Ok(());
		}
		let version = name.text().replace("NonSemantic.Graph.DebugInfo.", "");
		if !(version == "1") {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"unknown-version",
						format!(
							"the only version of NonSemantic.Graph.DebugInfo is 1, but this imports version {}",
							version
						),
					),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::GRAPH_FRAME, "imports", "%d = OpExtInstImport \"NonSemantic.Graph.DebugInfo.1\"");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "imports", "%d = OpExtInstImport \"NonSemantic.Graph.DebugInfo.2\"", "unknown-version");
	}
}
/// From spec/spirv/debug_operation.yaml.
mod debug_operation {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::ExtInst], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let owner = subject.instruction.operand(2);
		let name = subject.instruction.operand(3);
		let members = subject.operands_from(4);
		if !(result.is_extended("NonSemantic.Graph.DebugInfo.", 2)) {
			return Ok(());
		}
		if !(owner.is_extended("NonSemantic.Graph.DebugInfo.", 1)) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"not-a-debug-graph",
						format!(
							"DebugOperation must belong to a DebugGraph, but it belongs to {}",
							owner
						),
					),
			);
		}
		if !(name.is(rt::Op::String)) {
			return Err(
				subject
					.refuse(2, rt::Class::Data, "name-not-string", format!("the name must be an OpString, but it is {}", name)),
			);
		}
		if !(subject.count(&members).above(0)) {
			return Err(
				subject
					.refuse(3, rt::Class::Data, "no-instruction", format!("DebugOperation must list an instruction")),
			);
		}
		for (position, &member) in (0u64..).zip(members.iter()) {
			if !(subject.graph_of(member) == owner.part(2)) {
				return Err(
					subject
						.refuse(
							4,
							rt::Class::Data,
							"instruction-outside-graph",
							format!(
								"{} is not an instruction of {}", member, owner.part(2)
							),
						),
				);
			}
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::GRAPH_FRAME, "body", "%d = OpExtInst %void %debug DebugOperation %described %name %first");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "%d = OpExtInst %void %debug DebugOperation %first %name %first", "not-a-debug-graph");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "%d = OpExtInst %void %debug DebugOperation %described %one %first", "name-not-string");
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "%d = OpExtInst %void %debug DebugOperation %described %name", "no-instruction");
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(
			&RULES,
			super::GRAPH_FRAME,
			"body",
			"%d = OpExtInst %void %debug DebugOperation %described %name %one",
			"instruction-outside-graph",
		);
	}
}
/// From spec/spirv/debug_tensor.yaml.
mod debug_tensor {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::ExtInst], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let tensor = subject.instruction.operand(2);
		let name = subject.instruction.operand(3);
		let index = subject.instruction.operand(4);
		if !(result.is_extended("NonSemantic.Graph.DebugInfo.", 3)) {
			return Ok(());
		}
		let is_composite = tensor.ty().is_tensor_array()
			|| (tensor.ty().is(rt::Op::TypeStruct)
				&& tensor.ty().parts().iter().all(|ty| ty.is(rt::Op::TypeTensorARM)));
		if !(tensor.ty().is(rt::Op::TypeTensorARM) || is_composite) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"not-a-tensor",
						format!(
							"DebugTensor must describe a tensor or a composite of tensors, but {} is {}",
							tensor, tensor.ty()
						),
					),
			);
		}
		if !(name.is(rt::Op::String)) {
			return Err(
				subject
					.refuse(2, rt::Class::Data, "name-not-string", format!("the name must be an OpString, but it is {}", name)),
			);
		}
		if !(index.exists() == is_composite) {
			return Err(
				subject
					.refuse(
						3,
						rt::Class::Data,
						"index-presence",
						format!(
							"there must be an index for a composite of tensors, and for nothing else; {} is {}",
							tensor, tensor.ty()
						),
					),
			);
		}
		if !(!index.exists()
			|| (index.is(rt::Op::Constant) && index.is_int32()
				&& index.ty().part(1).value().is(0)))
		{
			return Err(
				subject
					.refuse(
						4,
						rt::Class::Data,
						"index-not-constant",
						format!(
							"the index must be an unsigned 32-bit constant, but it is {}, of type {}",
							index, index.ty()
						),
					),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(
			super::RULES,
			super::GRAPH_FRAME,
			"inputs",
			"%all = OpGraphInputARM %tensors %one\n%d = OpExtInst %void %debug DebugTensor %all %name %one",
		);
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "inputs", "%d = OpExtInst %void %debug DebugTensor %one %name", "not-a-tensor");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(
			&RULES,
			super::GRAPH_FRAME,
			"inputs",
			"%all = OpGraphInputARM %tensors %one\n%d = OpExtInst %void %debug DebugTensor %all %one %one",
			"name-not-string",
		);
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(
			&RULES,
			super::GRAPH_FRAME,
			"inputs",
			"%all = OpGraphInputARM %tensors %one\n%d = OpExtInst %void %debug DebugTensor %all %name",
			"index-presence",
		);
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(
			&RULES,
			super::GRAPH_FRAME,
			"inputs",
			"%all = OpGraphInputARM %tensors %one\n%d = OpExtInst %void %debug DebugTensor %all %name %half",
			"index-not-constant",
		);
	}
}
/// From spec/spirv/graph.yaml.
mod graph {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::GraphARM], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		if !(result_type.is(rt::Op::TypeGraphARM)) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"not-a-graph-type",
						format!(
							"a graph's type must be an OpTypeGraphARM, but it is {}",
							result_type
						),
					),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(
			super::RULES,
			super::GRAPH_FRAME,
			"graphs",
			"%g = OpGraphARM %signature\n%in = OpGraphInputARM %tensor %zero\nOpGraphSetOutputARM %in %zero\nOpGraphEndARM",
		);
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(
			&RULES,
			super::GRAPH_FRAME,
			"graphs",
			"%g = OpGraphARM %tensor\n%in = OpGraphInputARM %tensor %zero\nOpGraphSetOutputARM %in %zero\nOpGraphEndARM",
			"not-a-graph-type",
		);
	}
}
/// From spec/spirv/graph_constant.yaml.
mod graph_constant {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::GraphConstantARM], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		if !(result_type.is(rt::Op::TypeTensorARM)) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"constant-not-tensor",
						format!(
							"a graph constant must be a tensor, but its type is {}",
							result_type
						),
					),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::GRAPH_FRAME, "declarations", "%c = OpGraphConstantARM %tensor 7");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "declarations", "%c = OpGraphConstantARM %u32 7", "constant-not-tensor");
	}
}
/// From spec/spirv/graph_entry_point.yaml.
mod graph_entry_point {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::GraphEntryPointARM], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let target = subject.instruction.operand(0);
		let name = subject.instruction.operand(1);
		let variables = subject.operands_from(2);
		let wanted = target.ty().inputs().plus(target.ty().outputs());
		if !(target.is(rt::Op::GraphARM)) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"not-a-graph",
						format!(
							"entry point {} must name an OpGraphARM, but it names {}",
							name, target
						),
					),
			);
		}
		if !(subject.count(&variables).agrees(wanted)) {
			return Err(
				subject
					.refuse(
						2,
						rt::Class::Data,
						"interface-count",
						format!(
							"{} has {} inputs and outputs, but {} variables are given",
							target, wanted, subject.count(& variables)
						),
					),
			);
		}
		for (position, &variable) in (0u64..).zip(variables.iter()) {
			if !(variable.is(rt::Op::Variable)
				&& variable.part(0).has("UniformConstant"))
			{
				return Err(
					subject
						.refuse(
							3,
							rt::Class::Data,
							"interface-not-variable",
							format!(
								"each must be a variable in UniformConstant storage, but one is {}",
								variable
							),
						),
				);
			}
		}
		for (position, &variable) in (0u64..).zip(variables.iter()) {
			if !(!wanted.is_known()
				|| variable.ty().pointee() == target.ty().input(position))
			{
				return Err(
					subject
						.refuse(
							4,
							rt::Class::Data,
							"interface-type",
							format!(
								"variable {} must hold {}, but {} holds {}", position,
								target.ty().input(position), variable, variable.ty()
								.pointee()
							),
						),
				);
			}
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::GRAPH_FRAME, "graphs", "OpGraphEntryPointARM %graph \"other\" %x %xs %x %xs");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "graphs", "OpGraphEntryPointARM %x \"other\"", "not-a-graph");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "graphs", "OpGraphEntryPointARM %graph \"other\" %x", "interface-count");
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "graphs", "OpGraphEntryPointARM %graph \"other\" %one %xs %x %xs", "interface-not-variable");
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "graphs", "OpGraphEntryPointARM %graph \"other\" %x %x %x %xs", "interface-type");
	}
}
/// From spec/spirv/graph_input.yaml.
mod graph_input {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::GraphInputARM], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let index = subject.instruction.operand(0);
		let element = subject.instruction.operand(1);
		let declared = subject.graph().ty().input(index.value());
		let wanted = if element.exists() { declared.element() } else { declared };
		for (position, &at) in (0u64..).zip([index, element].iter()) {
			if !(!at.exists() || at.is_int32()) {
				return Err(
					subject
						.refuse(
							1,
							rt::Class::Data,
							"index-not-int32",
							format!(
								"an index must be a 32-bit integer, but {} is {}", at, at
								.ty()
							),
						),
				);
			}
		}
		for (position, &at) in (0u64..).zip([index, element].iter()) {
			if !(!at.exists() || at.is_constant()) {
				return Err(
					subject
						.refuse(2, rt::Class::Data, "index-not-constant", format!("an index must be a constant, but one is {}", at)),
				);
			}
		}
		if !(index.value().below(subject.graph().ty().inputs())) {
			return Err(
				subject
					.refuse(
						3,
						rt::Class::Data,
						"index-out-of-range",
						format!(
							"there is no input {}: the graph has {}", index.value(),
							subject.graph().ty().inputs()
						),
					),
			);
		}
		if !(!element.exists() || !declared.exists() || declared.is_tensor_array()) {
			return Err(
				subject
					.refuse(
						4,
						rt::Class::Data,
						"element-of-tensor",
						format!(
							"an element index needs an array of tensors, but input {} is {}",
							index.value(), declared
						),
					),
			);
		}
		if !(element.value().below(declared.length())) {
			return Err(
				subject
					.refuse(
						5,
						rt::Class::Data,
						"element-out-of-range",
						format!(
							"there is no element {}: input {} has {}", element.value(),
							index.value(), declared.length()
						),
					),
			);
		}
		if !(!declared.exists() || result_type == wanted) {
			return Err(
				subject
					.refuse(
						6,
						rt::Class::Data,
						"input-type",
						format!(
							"input {} calls for {}, but the result type is {}", index
							.value(), wanted, result_type
						),
					),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::GRAPH_FRAME, "inputs", "%in = OpGraphInputARM %tensor %one %one");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "inputs", "%in = OpGraphInputARM %tensor %half", "index-not-int32");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "inputs", "%in = OpGraphInputARM %tensor %undefined", "index-not-constant");
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "inputs", "%in = OpGraphInputARM %tensor %two", "index-out-of-range");
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "inputs", "%in = OpGraphInputARM %tensor %zero %zero", "element-of-tensor");
	}
	#[test]
	fn refuses_rule_5() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "inputs", "%in = OpGraphInputARM %tensor %one %two", "element-out-of-range");
	}
	#[test]
	fn refuses_rule_6() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "inputs", "%in = OpGraphInputARM %tensor %one", "input-type");
	}
}
/// From spec/spirv/graph_set_output.yaml.
mod graph_set_output {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::GraphSetOutputARM], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let value = subject.instruction.operand(0);
		let index = subject.instruction.operand(1);
		let element = subject.instruction.operand(2);
		let declared = subject.graph().ty().output(index.value());
		let wanted = if element.exists() { declared.element() } else { declared };
		for (position, &at) in (0u64..).zip([index, element].iter()) {
			if !(!at.exists() || at.is_int32()) {
				return Err(
					subject
						.refuse(
							1,
							rt::Class::Data,
							"index-not-int32",
							format!(
								"an index must be a 32-bit integer, but {} is {}", at, at
								.ty()
							),
						),
				);
			}
		}
		for (position, &at) in (0u64..).zip([index, element].iter()) {
			if !(!at.exists() || at.is_constant()) {
				return Err(
					subject
						.refuse(2, rt::Class::Data, "index-not-constant", format!("an index must be a constant, but one is {}", at)),
				);
			}
		}
		if !(index.value().below(subject.graph().ty().outputs())) {
			return Err(
				subject
					.refuse(
						3,
						rt::Class::Data,
						"index-out-of-range",
						format!(
							"there is no output {}: the graph has {}", index.value(),
							subject.graph().ty().outputs()
						),
					),
			);
		}
		if !(!element.exists() || !declared.exists() || declared.is_tensor_array()) {
			return Err(
				subject
					.refuse(
						4,
						rt::Class::Data,
						"element-of-tensor",
						format!(
							"an element index needs an array of tensors, but output {} is {}",
							index.value(), declared
						),
					),
			);
		}
		if !(element.value().below(declared.length())) {
			return Err(
				subject
					.refuse(
						5,
						rt::Class::Data,
						"element-out-of-range",
						format!(
							"there is no element {}: output {} has {}", element.value(),
							index.value(), declared.length()
						),
					),
			);
		}
		if !(!declared.exists() || value.ty() == wanted) {
			return Err(
				subject
					.refuse(
						6,
						rt::Class::Data,
						"output-type",
						format!(
							"output {} calls for {}, but the value's type is {}", index
							.value(), wanted, value.ty()
						),
					),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::GRAPH_FRAME, "body", "OpGraphSetOutputARM %first %one %one");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "OpGraphSetOutputARM %first %half", "index-not-int32");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "OpGraphSetOutputARM %first %undefined", "index-not-constant");
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "OpGraphSetOutputARM %first %two", "index-out-of-range");
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "OpGraphSetOutputARM %first %zero %zero", "element-of-tensor");
	}
	#[test]
	fn refuses_rule_5() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "OpGraphSetOutputARM %first %one %two", "element-out-of-range");
	}
	#[test]
	fn refuses_rule_6() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "body", "OpGraphSetOutputARM %first %one", "output-type");
	}
}
/// From spec/spirv/graph_type.yaml.
mod graph_type {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::TypeGraphARM], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let inputs = subject.instruction.operand(0);
		let types = subject.operands_from(1);
		if !(!subject.count(&types).below(inputs.value())) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"too-few-types",
						format!(
							"the graph has {} inputs, but only {} types are listed",
							inputs, subject.count(& types)
						),
					),
			);
		}
		if !(subject.count(&types).above(inputs.value())) {
			return Err(
				subject
					.refuse(
						2,
						rt::Class::Data,
						"no-output",
						format!(
							"a graph needs an output, but all {} types are those of inputs",
							subject.count(& types)
						),
					),
			);
		}
		for (position, &ty) in (0u64..).zip(types.iter()) {
			if !(ty.is(rt::Op::TypeTensorARM) || ty.is_tensor_array()) {
				return Err(
					subject
						.refuse(
							3,
							rt::Class::Data,
							"not-an-interface-type",
							format!(
								"an input or output must be a tensor or an array of tensors, but one is {}",
								ty
							),
						),
				);
			}
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::GRAPH_FRAME, "declarations", "%g = OpTypeGraphARM 0 %tensors");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "declarations", "%g = OpTypeGraphARM 3 %tensor", "too-few-types");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "declarations", "%g = OpTypeGraphARM 1 %tensor", "no-output");
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(&RULES, super::GRAPH_FRAME, "declarations", "%g = OpTypeGraphARM 0 %u32", "not-an-interface-type");
	}
}
/// From spec/spirv/null_tensor.yaml.
mod null_tensor {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::ConstantNull], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		if !(result_type.is(rt::Op::TypeTensorARM)) {
			return Ok(());
		}
		if !(result_type.shape().exists()) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Id,
						"constant-without-shape",
						format!(
							"a tensor constant needs a type with a shape, but its type is {}",
							result_type
						),
					),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::DECLARATION_FRAME, "", "%c = OpConstantNull %matrix");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%c = OpConstantNull %unranked", "constant-without-shape");
	}
}
/// From spec/spirv/replicated_tensor.yaml.
mod replicated_tensor {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules {
		opcodes: &[rt::Op::ConstantCompositeReplicateEXT, rt::Op::SpecConstantCompositeReplicateEXT],
		verify,
	};
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let part = subject.instruction.operand(0);
		if !(result_type.is(rt::Op::TypeTensorARM)) {
			return Ok(());
		}
		if !(result_type.shape().exists()) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Id,
						"constant-without-shape",
						format!(
							"a tensor constant needs a type with a shape, but its type is {}",
							result_type
						),
					),
			);
		}
		if !(part.is_constant() || part.is(rt::Op::Undef)) {
			return Err(
				subject
					.refuse(
						2,
						rt::Class::Id,
						"constituent-not-constant",
						format!(
							"a constituent must be a constant or undefined, but one is {}",
							part
						),
					),
			);
		}
		if !(result.is_specialized() || !part.is_specialized()) {
			return Err(
				subject
					.refuse(
						3,
						rt::Class::Id,
						"constituent-specialized",
						format!(
							"only a specialization constant can hold one, such as {}",
							part
						),
					),
			);
		}
		if !(part.ty() == result_type.element()) {
			return Err(
				subject
					.refuse(
						4,
						rt::Class::Id,
						"constituent-type",
						format!(
							"the elements must be {}, but {} is {}", result_type
							.element(), part, part.ty()
						),
					),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::DECLARATION_FRAME, "", "%c = OpConstantCompositeReplicateEXT %matrix %half");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%c = OpConstantCompositeReplicateEXT %unranked %half", "constant-without-shape");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(
			&RULES,
			super::DECLARATION_FRAME,
			"",
			"%p = OpTypePointer Private %f32\n%v = OpVariable %p Private\n%c = OpConstantCompositeReplicateEXT %row %v",
			"constituent-not-constant",
		);
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(
			&RULES,
			super::DECLARATION_FRAME,
			"",
			"%s = OpSpecConstant %f32 1\n%c = OpConstantCompositeReplicateEXT %row %s",
			"constituent-specialized",
		);
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%c = OpConstantCompositeReplicateEXT %row %one", "constituent-type");
	}
}
/// From spec/spirv/tensor_query_size.yaml.
mod tensor_query_size {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::TensorQuerySizeARM], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let tensor = subject.instruction.operand(0);
		let axis = subject.instruction.operand(1);
		if !(result_type.is(rt::Op::TypeInt)) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"result-not-integer",
						format!(
							"the result must be a scalar integer, but its type is {}",
							result_type
						),
					),
			);
		}
		if !(tensor.ty().rank().exists()) {
			return Err(
				subject
					.refuse(
						2,
						rt::Class::Data,
						"tensor-without-rank",
						format!(
							"{} must be a tensor with a rank, but its type is {}",
							tensor, tensor.ty()
						),
					),
			);
		}
		if !(axis.is_constant() && axis.ty().is(rt::Op::TypeInt)) {
			return Err(
				subject
					.refuse(
						3,
						rt::Class::Data,
						"axis-not-constant",
						format!(
							"the axis must be a scalar integer constant, but it is {}, of type {}",
							axis, axis.ty()
						),
					),
			);
		}
		if !(axis.value().below(tensor.ty().rank().value())) {
			return Err(
				subject
					.refuse(
						4,
						rt::Class::Data,
						"axis-out-of-range",
						format!(
							"the axis is {}, but {} has rank {}", axis.value(), tensor,
							tensor.ty().rank().value()
						),
					),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::SHADER_FRAME, "", "%v = OpTensorQuerySizeARM %u32 %matrix %one");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorQuerySizeARM %f32 %matrix %one", "result-not-integer");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorQuerySizeARM %u32 %unranked %one", "tensor-without-rank");
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorQuerySizeARM %u32 %matrix %half", "axis-not-constant");
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorQuerySizeARM %u32 %matrix %two", "axis-out-of-range");
	}
}
/// From spec/spirv/tensor_read.yaml.
mod tensor_read {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::TensorReadARM], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let tensor = subject.instruction.operand(0);
		let coordinates = subject.instruction.operand(1);
		let mask = subject.instruction.operand(2);
		let first_argument = subject.instruction.operand(3);
		if !(result_type.is_scalar_type()
			|| (result_type.is(rt::Op::TypeArray)
				&& result_type.element().is_scalar_type()))
		{
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"result-not-scalars",
						format!(
							"the result must be a scalar or an array of scalars, but its type is {}",
							result_type
						),
					),
			);
		}
		if !(tensor.ty().rank().exists()) {
			return Err(
				subject
					.refuse(
						2,
						rt::Class::Data,
						"tensor-without-rank",
						format!(
							"{} must be a tensor with a rank, but its type is {}",
							tensor, tensor.ty()
						),
					),
			);
		}
		if !(result_type.element() == tensor.ty().element()) {
			return Err(
				subject
					.refuse(
						3,
						rt::Class::Data,
						"element-type",
						format!(
							"the elements of {} are {}, but the result holds {}", tensor,
							tensor.ty().element(), result_type.element()
						),
					),
			);
		}
		if !(coordinates.ty().is(rt::Op::TypeArray)
			&& coordinates.ty().element().is(rt::Op::TypeInt))
		{
			return Err(
				subject
					.refuse(
						4,
						rt::Class::Data,
						"coordinates-not-integers",
						format!(
							"the coordinates must be an array of integers, but their type is {}",
							coordinates.ty()
						),
					),
			);
		}
		if !(coordinates.ty().length().agrees(tensor.ty().rank().value())) {
			return Err(
				subject
					.refuse(
						5,
						rt::Class::Data,
						"coordinate-count",
						format!(
							"{} has rank {}, but {} coordinates are given", tensor,
							tensor.ty().rank().value(), coordinates.ty().length()
						),
					),
			);
		}
		if !(!mask.has("OutOfBoundsValueARM")
			|| first_argument.ty().element() == tensor.ty().element())
		{
			return Err(
				subject
					.refuse(
						6,
						rt::Class::Id,
						"out-of-bounds-type",
						format!(
							"the out-of-bounds value must be {}, but it is {}", tensor
							.ty().element(), first_argument.ty()
						),
					),
			);
		}
		if !(!mask.has("MakeElementAvailableARM")) {
			return Err(
				subject
					.refuse(7, rt::Class::Data, "operand-not-for-reads", format!("MakeElementAvailableARM applies only to writes")),
			);
		}
		if !(!mask.has("MakeElementVisibleARM") || mask.has("NonPrivateElementARM")) {
			return Err(
				subject
					.refuse(8, rt::Class::Data, "private-element", format!("MakeElementVisibleARM needs NonPrivateElementARM too")),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(
			super::RULES,
			super::SHADER_FRAME,
			"",
			"%v = OpTensorReadARM %floats %matrix %place NontemporalARM|OutOfBoundsValueARM|MakeElementVisibleARM|NonPrivateElementARM %half %two",
		);
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorReadARM %matrix_type %matrix %place", "result-not-scalars");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorReadARM %f32 %unranked %place", "tensor-without-rank");
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorReadARM %u32 %matrix %place", "element-type");
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorReadARM %f32 %matrix %one", "coordinates-not-integers");
	}
	#[test]
	fn refuses_rule_5() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorReadARM %f32 %matrix %just_one", "coordinate-count");
	}
	#[test]
	fn refuses_rule_6() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorReadARM %f32 %matrix %place OutOfBoundsValueARM %one", "out-of-bounds-type");
	}
	#[test]
	fn refuses_rule_7() {
		testing::spirv::refuses(
			&RULES,
			super::SHADER_FRAME,
			"",
			"%v = OpTensorReadARM %f32 %matrix %place MakeElementAvailableARM|NonPrivateElementARM %two",
			"operand-not-for-reads",
		);
	}
	#[test]
	fn refuses_rule_8() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "%v = OpTensorReadARM %f32 %matrix %place MakeElementVisibleARM %two", "private-element");
	}
}
/// From spec/spirv/tensor_type.yaml.
mod tensor_type {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::TypeTensorARM], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let element = subject.instruction.operand(0);
		let rank = subject.instruction.operand(1);
		let shape = subject.instruction.operand(2);
		if !(element.is_scalar_type()) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Id,
						"element-not-scalar",
						format!(
							"the element type must be a scalar type, but it is {}",
							element
						),
					),
			);
		}
		if !(!rank.exists() || rank.is_constant()) {
			return Err(
				subject
					.refuse(2, rt::Class::Id, "rank-not-constant", format!("the rank must be a constant, but it is {}", rank)),
			);
		}
		if !(!rank.exists() || rank.ty().is(rt::Op::TypeInt)) {
			return Err(
				subject
					.refuse(
						3,
						rt::Class::Id,
						"rank-not-integer",
						format!(
							"the rank must be a scalar integer, but its type is {}", rank
							.ty()
						),
					),
			);
		}
		if !(rank.value().above(0)) {
			return Err(
				subject
					.refuse(
						4,
						rt::Class::Id,
						"rank-zero",
						format!(
							"the rank must be at least 1, but it is {}", rank.value()
						),
					),
			);
		}
		if !(!shape.exists() || shape.is_constant()) {
			return Err(
				subject
					.refuse(5, rt::Class::Id, "shape-not-constant", format!("the shape must be a constant, but it is {}", shape)),
			);
		}
		if !(!shape.exists()
			|| (shape.ty().is(rt::Op::TypeArray)
				&& shape.ty().element().is(rt::Op::TypeInt)))
		{
			return Err(
				subject
					.refuse(
						6,
						rt::Class::Id,
						"shape-not-integers",
						format!(
							"the shape must be an array of integers, but its type is {}",
							shape.ty()
						),
					),
			);
		}
		if !(shape.ty().length().agrees(rank.value())) {
			return Err(
				subject
					.refuse(
						7,
						rt::Class::Id,
						"shape-length",
						format!(
							"the rank is {}, but the shape has {} sizes", rank.value(),
							shape.ty().length()
						),
					),
			);
		}
		for (position, &size) in (0u64..).zip(shape.parts().iter()) {
			if !(size.value().above(0)) {
				return Err(
					subject
						.refuse(
							8,
							rt::Class::Id,
							"size-zero",
							format!(
								"every size must be at least 1, but that of axis {} is {}",
								position, size.value()
							),
						),
				);
			}
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(super::RULES, super::DECLARATION_FRAME, "", "%t = OpTypeTensorARM %u32 %open %one_by_two");
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%t = OpTypeTensorARM %pair", "element-not-scalar");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%t = OpTypeTensorARM %u32 %undefined", "rank-not-constant");
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%t = OpTypeTensorARM %u32 %half", "rank-not-integer");
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%t = OpTypeTensorARM %u32 %zero", "rank-zero");
	}
	#[test]
	fn refuses_rule_5() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%s = OpUndef %single\n%t = OpTypeTensorARM %u32 %one %s", "shape-not-constant");
	}
	#[test]
	fn refuses_rule_6() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%t = OpTypeTensorARM %u32 %one %one", "shape-not-integers");
	}
	#[test]
	fn refuses_rule_7() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%t = OpTypeTensorARM %u32 %two %just_one", "shape-length");
	}
	#[test]
	fn refuses_rule_8() {
		testing::spirv::refuses(&RULES, super::DECLARATION_FRAME, "", "%s = OpConstantComposite %single %zero\n%t = OpTypeTensorARM %u32 %one %s", "size-zero");
	}
}
/// From spec/spirv/tensor_write.yaml.
mod tensor_write {
	use super::*;
	pub(super) static RULES: rt::InstructionRules = rt::InstructionRules { opcodes: &[rt::Op::TensorWriteARM], verify };
	fn verify(subject: &rt::Subject<'_>) -> ::oploom::Result<()> {
		let (result, result_type) = (subject.instruction.result(), subject.instruction.result_type());
		let tensor = subject.instruction.operand(0);
		let coordinates = subject.instruction.operand(1);
		let object = subject.instruction.operand(2);
		let mask = subject.instruction.operand(3);
		if !(tensor.ty().rank().exists()) {
			return Err(
				subject
					.refuse(
						1,
						rt::Class::Data,
						"tensor-without-rank",
						format!(
							"{} must be a tensor with a rank, but its type is {}",
							tensor, tensor.ty()
						),
					),
			);
		}
		if !(coordinates.ty().is(rt::Op::TypeArray)
			&& coordinates.ty().element().is(rt::Op::TypeInt))
		{
			return Err(
				subject
					.refuse(
						2,
						rt::Class::Data,
						"coordinates-not-integers",
						format!(
							"the coordinates must be an array of integers, but their type is {}",
							coordinates.ty()
						),
					),
			);
		}
		if !(coordinates.ty().length().agrees(tensor.ty().rank().value())) {
			return Err(
				subject
					.refuse(
						3,
						rt::Class::Data,
						"coordinate-count",
						format!(
							"{} has rank {}, but {} coordinates are given", tensor,
							tensor.ty().rank().value(), coordinates.ty().length()
						),
					),
			);
		}
		if !(object.ty().is_scalar_type()
			|| (object.ty().is(rt::Op::TypeArray)
				&& object.ty().element().is_scalar_type()))
		{
			return Err(
				subject
					.refuse(
						4,
						rt::Class::Data,
						"object-not-scalars",
						format!(
							"what is written must be a scalar or an array of scalars, but its type is {}",
							object.ty()
						),
					),
			);
		}
		if !(object.ty().element() == tensor.ty().element()) {
			return Err(
				subject
					.refuse(
						5,
						rt::Class::Data,
						"element-type",
						format!(
							"the elements of {} are {}, but {} holds {}", tensor, tensor
							.ty().element(), object, object.ty().element()
						),
					),
			);
		}
		if !(!mask.has("OutOfBoundsValueARM") && !mask.has("MakeElementVisibleARM")) {
			return Err(
				subject
					.refuse(
						6,
						rt::Class::Data,
						"operand-not-for-writes",
						format!(
							"OutOfBoundsValueARM and MakeElementVisibleARM apply only to reads, but the operands are {}",
							mask
						),
					),
			);
		}
		if !(!mask.has("MakeElementAvailableARM") || mask.has("NonPrivateElementARM")) {
			return Err(
				subject
					.refuse(7, rt::Class::Data, "private-element", format!("MakeElementAvailableARM needs NonPrivateElementARM too")),
			);
		}
		Ok(())
	}
	#[test]
	fn accepts() {
		testing::spirv::accepts(
			super::RULES,
			super::SHADER_FRAME,
			"",
			"OpTensorWriteARM %matrix %place %half MakeElementAvailableARM|NonPrivateElementARM %two",
		);
	}
	#[test]
	fn refuses_rule_1() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "OpTensorWriteARM %unranked %place %half", "tensor-without-rank");
	}
	#[test]
	fn refuses_rule_2() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "OpTensorWriteARM %matrix %one %half", "coordinates-not-integers");
	}
	#[test]
	fn refuses_rule_3() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "OpTensorWriteARM %matrix %just_one %half", "coordinate-count");
	}
	#[test]
	fn refuses_rule_4() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "OpTensorWriteARM %matrix %place %matrix", "object-not-scalars");
	}
	#[test]
	fn refuses_rule_5() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "OpTensorWriteARM %matrix %place %one", "element-type");
	}
	#[test]
	fn refuses_rule_6() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "OpTensorWriteARM %matrix %place %half OutOfBoundsValueARM %half", "operand-not-for-writes");
	}
	#[test]
	fn refuses_rule_7() {
		testing::spirv::refuses(&RULES, super::SHADER_FRAME, "", "OpTensorWriteARM %matrix %place %half MakeElementAvailableARM %two", "private-element");
	}
}
#[cfg(test)]
const DECLARATION_FRAME: &str = "OpCapability Shader\nOpCapability TensorsARM\nOpCapability ReplicatedCompositesEXT\nOpExtension \"SPV_ARM_tensors\"\nOpExtension \"SPV_EXT_replicated_composites\"\nOpMemoryModel Logical GLSL450\nOpEntryPoint GLCompute %main \"main\"\nOpExecutionMode %main LocalSize 1 1 1\n%void = OpTypeVoid\n%signature = OpTypeFunction %void\n%u32 = OpTypeInt 32 0\n%f32 = OpTypeFloat 32\n%zero = OpConstant %u32 0\n%one = OpConstant %u32 1\n%two = OpConstant %u32 2\n%open = OpSpecConstant %u32 1\n%half = OpConstant %f32 0.5\n%undefined = OpUndef %u32\n%single = OpTypeArray %u32 %one\n%pair = OpTypeArray %u32 %two\n%just_one = OpConstantComposite %single %one\n%just_two = OpConstantComposite %single %two\n%one_by_two = OpConstantComposite %pair %one %two\n%unranked = OpTypeTensorARM %f32\n%short_row = OpTypeTensorARM %f32 %one %just_one\n%row = OpTypeTensorARM %f32 %one %just_two\n%matrix = OpTypeTensorARM %f32 %two %one_by_two\n...\n%main = OpFunction %void None %signature\n%start = OpLabel\nOpReturn\nOpFunctionEnd\n";
#[cfg(test)]
const SHADER_FRAME: &str = "OpCapability Shader\nOpCapability VulkanMemoryModel\nOpCapability TensorsARM\nOpExtension \"SPV_ARM_tensors\"\nOpMemoryModel Logical Vulkan\nOpEntryPoint GLCompute %main \"main\"\nOpExecutionMode %main LocalSize 1 1 1\n%void = OpTypeVoid\n%signature = OpTypeFunction %void\n%u32 = OpTypeInt 32 0\n%f32 = OpTypeFloat 32\n%one = OpConstant %u32 1\n%two = OpConstant %u32 2\n%half = OpConstant %f32 0.5\n%single = OpTypeArray %u32 %one\n%pair = OpTypeArray %u32 %two\n%floats = OpTypeArray %f32 %two\n%just_one = OpConstantComposite %single %one\n%place = OpConstantComposite %pair %one %two\n%unranked_type = OpTypeTensorARM %f32\n%matrix_type = OpTypeTensorARM %f32 %two\n%unranked = OpUndef %unranked_type\n%matrix = OpUndef %matrix_type\n%main = OpFunction %void None %signature\n%start = OpLabel\n...\nOpReturn\nOpFunctionEnd\n";
#[cfg(test)]
const GRAPH_FRAME: &str = "OpCapability Shader\nOpCapability VulkanMemoryModel\nOpCapability TensorsARM\nOpCapability GraphARM\nOpExtension \"SPV_ARM_tensors\"\nOpExtension \"SPV_ARM_graph\"\n%debug = OpExtInstImport \"NonSemantic.Graph.DebugInfo.1\"\n... imports\nOpMemoryModel Logical Vulkan\n%name = OpString \"name\"\n%void = OpTypeVoid\n%u32 = OpTypeInt 32 0\n%f32 = OpTypeFloat 32\n%zero = OpConstant %u32 0\n%one = OpConstant %u32 1\n%two = OpConstant %u32 2\n%half = OpConstant %f32 0.5\n%undefined = OpUndef %u32\n%tensor = OpTypeTensorARM %f32 %two\n%tensors = OpTypeArray %tensor %two\n%tensor_pointer = OpTypePointer UniformConstant %tensor\n%tensors_pointer = OpTypePointer UniformConstant %tensors\n%x = OpVariable %tensor_pointer UniformConstant\n%xs = OpVariable %tensors_pointer UniformConstant\n%signature = OpTypeGraphARM 2 %tensor %tensors %tensor %tensors\n... declarations\nOpGraphEntryPointARM %graph \"main\" %x %xs %x %xs\n... graphs\n%graph = OpGraphARM %signature\n%described = OpExtInst %void %debug DebugGraph %graph %name\n... inputs\n%first = OpGraphInputARM %tensor %zero\n... body\nOpGraphSetOutputARM %first %zero\nOpGraphEndARM\n";
