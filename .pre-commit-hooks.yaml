# Each hook checks the whole project on every commit: pre-commit passes no deleted file, and a
# removed file or heading breaks pages that did not change.
- id: doclint
  name: doclint
  description: Check the links in documentation and doc comments. Builds doclint on first use.
  entry: scripts/pre-commit-hook built
  language: script
  always_run: true
  pass_filenames: false
  require_serial: true

- id: doclint-new
  name: doclint --since HEAD
  description: The same as doclint, for only what the commit breaks. It needs no baseline.
  entry: scripts/pre-commit-hook built --since=HEAD
  language: script
  always_run: true
  pass_filenames: false
  require_serial: true

- id: doclint-fix
  name: doclint --fix
  description: The same as doclint, after applying the safe fixes.
  entry: scripts/pre-commit-hook built --fix
  language: script
  always_run: true
  pass_filenames: false
  require_serial: true

- id: doclint-system
  name: doclint
  description: The same as doclint, with the binary on the PATH.
  entry: scripts/pre-commit-hook installed
  language: script
  always_run: true
  pass_filenames: false
  require_serial: true
