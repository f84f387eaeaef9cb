summary: >
  The rules of the instructions of `SPV_ARM_tensors`, `SPV_ARM_graph` and `NonSemantic.Graph.DebugInfo`.
kind: instructions

# What the examples stand in. An example takes the place of the line `...`.
frames:
  declaration: |
    OpCapability Shader
    OpCapability TensorsARM
    OpCapability ReplicatedCompositesEXT
    OpExtension "SPV_ARM_tensors"
    OpExtension "SPV_EXT_replicated_composites"
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    %void = OpTypeVoid
    %signature = OpTypeFunction %void
    %u32 = OpTypeInt 32 0
    %f32 = OpTypeFloat 32
    %zero = OpConstant %u32 0
    %one = OpConstant %u32 1
    %two = OpConstant %u32 2
    %open = OpSpecConstant %u32 1
    %half = OpConstant %f32 0.5
    %undefined = OpUndef %u32
    %single = OpTypeArray %u32 %one
    %pair = OpTypeArray %u32 %two
    %just_one = OpConstantComposite %single %one
    %just_two = OpConstantComposite %single %two
    %one_by_two = OpConstantComposite %pair %one %two
    %unranked = OpTypeTensorARM %f32
    %short_row = OpTypeTensorARM %f32 %one %just_one
    %row = OpTypeTensorARM %f32 %one %just_two
    %matrix = OpTypeTensorARM %f32 %two %one_by_two
    ...
    %main = OpFunction %void None %signature
    %start = OpLabel
    OpReturn
    OpFunctionEnd
  shader: |
    OpCapability Shader
    OpCapability VulkanMemoryModel
    OpCapability TensorsARM
    OpExtension "SPV_ARM_tensors"
    OpMemoryModel Logical Vulkan
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    %void = OpTypeVoid
    %signature = OpTypeFunction %void
    %u32 = OpTypeInt 32 0
    %f32 = OpTypeFloat 32
    %one = OpConstant %u32 1
    %two = OpConstant %u32 2
    %half = OpConstant %f32 0.5
    %single = OpTypeArray %u32 %one
    %pair = OpTypeArray %u32 %two
    %floats = OpTypeArray %f32 %two
    %just_one = OpConstantComposite %single %one
    %place = OpConstantComposite %pair %one %two
    %unranked_type = OpTypeTensorARM %f32
    %matrix_type = OpTypeTensorARM %f32 %two
    %unranked = OpUndef %unranked_type
    %matrix = OpUndef %matrix_type
    %main = OpFunction %void None %signature
    %start = OpLabel
    ...
    OpReturn
    OpFunctionEnd
  graph: |
    OpCapability Shader
    OpCapability VulkanMemoryModel
    OpCapability TensorsARM
    OpCapability GraphARM
    OpExtension "SPV_ARM_tensors"
    OpExtension "SPV_ARM_graph"
    %debug = OpExtInstImport "NonSemantic.Graph.DebugInfo.1"
    ... imports
    OpMemoryModel Logical Vulkan
    %name = OpString "name"
    %void = OpTypeVoid
    %u32 = OpTypeInt 32 0
    %f32 = OpTypeFloat 32
    %zero = OpConstant %u32 0
    %one = OpConstant %u32 1
    %two = OpConstant %u32 2
    %half = OpConstant %f32 0.5
    %undefined = OpUndef %u32
    %tensor = OpTypeTensorARM %f32 %two
    %tensors = OpTypeArray %tensor %two
    %tensor_pointer = OpTypePointer UniformConstant %tensor
    %tensors_pointer = OpTypePointer UniformConstant %tensors
    %x = OpVariable %tensor_pointer UniformConstant
    %xs = OpVariable %tensors_pointer UniformConstant
    %signature = OpTypeGraphARM 2 %tensor %tensors %tensor %tensors
    ... declarations
    OpGraphEntryPointARM %graph "main" %x %xs %x %xs
    ... graphs
    %graph = OpGraphARM %signature
    %described = OpExtInst %void %debug DebugGraph %graph %name
    ... inputs
    %first = OpGraphInputARM %tensor %zero
    ... body
    OpGraphSetOutputARM %first %zero
    OpGraphEndARM
