version: "2"

run:
  # Lets two checkouts lint at once.
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - nolintlint
    - unconvert
    - usestdlibvars
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    usestdlibvars:
      # A form's method is "post", which is not http.MethodPost.
      http-method: false
  exclusions:
    # Unchecked errors of Close, Flush, Remove and printing.
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
