name: crash-triage
description: Gives crash reports a first reply, and checks pull requests that change crash signatures.
branding:
  icon: crosshair
  color: red

inputs:
  github-token:
    description: A token that can read the repository's contents and pull requests, and write its issues.
    default: ${{ github.token }}

outputs:
  crash:
    description: The kind of crash, such as `segfault`; empty if the issue reports none.
    value: ${{ steps.run.outputs.crash }}
  signature:
    description: The id of the best matching signature, or empty.
    value: ${{ steps.run.outputs.signature }}
  confidence:
    description: That match's confidence, `possible` or `likely`.
    value: ${{ steps.run.outputs.confidence }}
  added-labels:
    description: The labels that this run added, as a JSON array.
    value: ${{ steps.run.outputs.added-labels }}
  comment:
    description: What this run did to its comment, `created`, `updated` or `none`.
    value: ${{ steps.run.outputs.comment }}
  problems:
    description: How many problems the signatures, playbooks and config have.
    value: ${{ steps.run.outputs.problems }}

runs:
  using: composite
  steps:
    # Without install scripts nothing native is compiled; the Action opens no database.
    # Of the development tools only the compiler is fetched, in the version that the lock file names.
    - name: Build
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npm ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error
        version=$(node -p 'require("./package-lock.json").packages["node_modules/typescript"].version')
        npm exec --yes --ignore-scripts --package "typescript@$version" -- tsc --noCheck --types null
        node scripts/finish-build.js
    - name: Run
      id: run
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.github-token }}
      run: node "$GITHUB_ACTION_PATH/dist/action/main.js"
