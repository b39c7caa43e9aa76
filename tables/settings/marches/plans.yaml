# Each file in plans/ adds one.
campaign-plans: {rows: []}
