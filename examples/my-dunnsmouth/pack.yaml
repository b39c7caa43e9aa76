# For owners of Scenic Dunnsmouth: fill in the two spreadsheets from your own copy of the book, then
#   pegcrawl village --tables examples/my-dunnsmouth
# A row left blank changes nothing. Keep the filled pack to yourself: its contents are the book's.
format: 1
