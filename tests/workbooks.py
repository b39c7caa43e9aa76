"""Workbooks, as other programs write them."""

import io

import openpyxl
from odf import opendocument, table, text


def xlsx(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    book.save(file)
    return file.getvalue()


def ods(rows, repeated=1):
    book, sheet, file = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Sheet1"), io.BytesIO()
    for cells in rows:
        row = table.TableRow(numberrowsrepeated=repeated)
        for words in cells:
            cell = table.TableCell(numbercolumnsrepeated=repeated, **({"valuetype": "string"} if words else {}))
            if words:
                cell.addElement(text.P(text=str(words)))
            row.addElement(cell)
        sheet.addElement(row)
    book.spreadsheet.addElement(sheet)
    book.write(file)
    return file.getvalue()
