- id: outplay-lint
  name: outplay lint
  description: Find mistakes and contradictions in Outplay rulesets.
  entry: outplay lint
  language: python
  files: (^|/)rulesets/.*\.ya?ml$
  require_serial: true
