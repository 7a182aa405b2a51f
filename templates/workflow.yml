name: crash-triage

on:
  issues:
    types: [opened, edited, reopened]
  issue_comment:
    types: [created, edited, deleted]
  # Not filtered by path, so that it can be a required check. It passes when no rules change.
  pull_request:

permissions:
  contents: read
  issues: write
  pull-requests: read

jobs:
  crash-triage:
    if: ${{ !github.event.issue.pull_request }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    # One run at a time for each issue. Each reads the whole thread, so a run that is replaced loses nothing.
    concurrency: crash-triage-${{ github.event.issue.number || github.event.pull_request.number }}
    steps:
      - uses: YOUR_ORG/crash-triage@main
