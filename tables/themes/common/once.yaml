# Nobody shares a name, in any theme.
name:
  once: yes
  rows: []
