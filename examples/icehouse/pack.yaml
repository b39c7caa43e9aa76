# The pack that docs/tutorial.md builds: pegcrawl dungeon --tables examples/icehouse --theme icehouse
format: 1
