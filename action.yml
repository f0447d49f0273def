name: doclint
description: Check the links in documentation and doc comments, with annotations and a step summary
branding:
  icon: link
  color: blue
inputs:
  args:
    description: Options and paths for doclint. Quotes group words; nothing is expanded.
    default: ""
  since:
    description: Report only what is new since the fork from this revision. It needs fetch-depth 0.
    default: ""
  working-directory:
    description: Where to run doclint
    default: .
runs:
  using: composite
  steps:
    - name: Look for doclint
      id: locate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" locate'
    - name: Restore an earlier build
      id: restore
      if: steps.locate.outputs.cache-key
      uses: actions/cache/restore@v6
      with:
        key: ${{ steps.locate.outputs.cache-key }}
        path: ${{ runner.temp }}/doclint
    - name: Install doclint
      if: steps.locate.outputs.cache-key
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" install'
    # Saved now, since a job that fails on a dead link saves no cache at its end.
    - name: Keep the build
      if: steps.locate.outputs.cache-key && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        key: ${{ steps.locate.outputs.cache-key }}
        path: ${{ runner.temp }}/doclint
    - name: Check links
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_SINCE: ${{ inputs.since }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" check'
