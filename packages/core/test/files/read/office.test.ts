import { randomBytes } from "node:crypto";
import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { workspace } from "../../../../../test/support/workspace.js";

const SCHEMAS = "http://schemas.openxmlformats.org";
const zip = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
const read = (bytes, more = {}) => workspace({ a: bytes }).ok("file_read", { path: "a", ...more });

const W = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:m="${SCHEMAS}/officeDocument/2006/math"`;
const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (text) => `<w:p>${run(text)}</w:p>`;
const word = (body, more = {}) =>
  zip({ "word/document.xml": `<w:document ${W}><w:body>${body}</w:body></w:document>`, ...more });

const excel = (rows, more = {}) =>
  zip({
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets><sheet name="Costs" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${SCHEMAS}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ...more,
  });

it("shows a Word file's headings, tables, changes, equations, header and comments", async () => {
  const body = [
    `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${run("Terms &amp; 条件")}</w:p>`,
    `<w:p>${run("Pay in ")}<w:del><w:r><w:delText>60</w:delText></w:r></w:del><w:ins>${run("30")}</w:ins></w:p>`,
    `<w:tbl><w:tr><w:tc>${paragraph("Fee")}</w:tc><w:tc><w:p/></w:tc><w:tc>${paragraph("5")}</w:tc></w:tr></w:tbl>`,
    "<w:p><m:oMath><m:r><m:t>x=2</m:t></m:r></m:oMath></w:p>",
    `<w:p><w:unheardOf>${run("In a new kind of box")}</w:unheardOf></w:p>`,
  ];
  const { data } = await read(
    word(body.join(""), {
      "word/header1.xml": `<w:hdr ${W}>${paragraph("Draft")}</w:hdr>`,
      "word/comments.xml": `<w:comments ${W}><w:comment w:id="1">${paragraph("Too soon")}</w:comment></w:comments>`,
    }),
  );
  expect(data.view).toBe("document");
  expect(data.content.split("\n")).toEqual([
    "# Terms & 条件",
    "Pay in 30",
    "| Fee | | 5 |",
    "[equation, without its layout: x=2]",
    ...["--- other text: document ---", "In a new kind of box"],
    ...["--- other text: header ---", "Draft"],
    ...["--- other text: comments ---", "Too soon"],
    "",
  ]);
});

it("pages a document, and will not edit it as text", async () => {
  const bytes = word(["one", "two", "three"].map(paragraph).join(""));
  expect((await read(bytes, { offset: 2, limit: 1 })).data).toMatchObject({ content: "two\n", next_offset: 3 });
  const w = workspace({ "a.docx": bytes });
  await w.ok("file_read", { path: "a.docx" });
  await w.fails("binary_file", "file_edit", { path: "a.docx", old_string: "two", new_string: "2" });
  await w.call("file_write", { path: "a.docx", content: "one\n2\nthree\n" });
  expect(w.bytes("a.docx")).toEqual(Buffer.from(bytes));
});

it("shows a sheet's values where they stand, with errors, formulas never calculated and comments", async () => {
  const rows = [
    '<row r="1"><c r="A1" t="inlineStr"><is><r><t>Net </t></r><r><t>cost</t></r></is></c><c r="B1"/><c r="C1" s="1"><v>45000</v></c></row>',
    '<row r="4"><c r="A4"><v>0.30000000000000004</v></c><c r="B4" t="e"><f>1/0</f><v>#DIV/0!</v></c><c r="C4"><f>A4*2</f><v/></c></row>',
  ];
  const comments = '<comments><comment ref="A4"><text><r><t>Check</t></r></text></comment></comments>';
  const { text } = await read(excel(rows.join(""), { "xl/comments1.xml": comments }));
  expect(text).toBe(
    "--- sheet Costs ---\n1:\tNet cost\t\t2023-03-15\n4:\t0.3\t#DIV/0!\t=A4*2\n--- other text: comment ---\nA4: Check",
  );
});

it("reads dates that count from 1904, durations, and cells that have no address", async () => {
  const cells = [42735, 1.5].map((value) => `<c s="1"><v>${value}</v></c>`).join("");
  const workbook = `<workbook xmlns:r="r"><workbookPr date1904="true"/><sheets><sheet name="A" r:id="a"/></sheets></workbook>`;
  const { text } = await read(excel(`<row>${cells}</row>`, { "xl/workbook.xml": workbook }));
  expect(text).toContain("1:\t2021-01-01\t36:00:00");
});

it("refuses what unpacks too far, is damaged, or is no such file, and says why", async () => {
  const vast = Buffer.from(word(paragraph(randomBytes(200_000).toString("hex"))));
  // The unpacked size in the archive's directory.
  vast.writeUInt32LE(2 ** 27, vast.lastIndexOf("PK\x01\x02") + 24);
  const w = workspace({
    vast,
    sparse: excel('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    "cut.docx": word(paragraph("x")).subarray(0, 100),
    "old.doc": Buffer.from("d0cf11e0a1b11ae10000", "hex"),
    "a.zip": zip({ "a.xml": "<a/>" }),
  });
  for (const [path, code, wording] of [
    ["vast", "too_large", "the limit is 100 MB"],
    ["sparse", "too_large", "20,000,000 cells"],
    ["cut.docx", "parse_error", "damaged"],
    ["old.doc", "binary_file", "Convert it"],
    ["a.zip", "binary_file", "not text"],
  ]) {
    expect((await w.fails(code, "file_read", { path })).text).toContain(wording);
  }
});
