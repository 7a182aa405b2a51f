# shadow writes nothing, and shows what it would have done in each run's summary.
# When you like what you see, change it to comment, or to label for labels alone.
mode: shadow

# Whose debugging steps to give: auto, or a playbook's id.
ecosystem: auto

# Rename a label, or switch it off with false.
labels:
  crash: crash
  known: known crash
  needs_backtrace: needs backtrace
  regression: possible regression

# Whether to create labels that this repository lacks.
create_labels: true

# Issues with one of these labels are left alone.
skip_labels: []

# Signatures never to match. `crash-triage signatures list` shows their ids.
disable_signatures: []
