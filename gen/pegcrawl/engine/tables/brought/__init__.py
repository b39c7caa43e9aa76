"""Tables as GMs already have them: pasted, in spreadsheets, or from other tools. Each becomes the nodes of YAML."""
