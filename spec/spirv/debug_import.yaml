instruction: OpExtInstImport
summary: Imports the instructions that name the parts of a graph.

operands: [name]
applies: name.text().starts_with("NonSemantic.Graph.DebugInfo.")
let:
  version: name.text().replace("NonSemantic.Graph.DebugInfo.", "")
rules:
  - code: unknown-version
    class: invalid-data
    check: version == "1"
    says: the only version of NonSemantic.Graph.DebugInfo is 1, but this imports version {version}
    refuses: "%d = OpExtInstImport \"NonSemantic.Graph.DebugInfo.2\""

frame: graph imports
accepts: "%d = OpExtInstImport \"NonSemantic.Graph.DebugInfo.1\""
