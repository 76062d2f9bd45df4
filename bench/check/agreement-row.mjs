/** How the verdicts on some seeded edits compare with a checker's. `identical` is known only where it is our compiler. */
export const agreementRow = (
  project,
  checker,
  { edits, breaking, falsePasses, falseAlarms, incomplete, identical },
) => ({
  project,
  against: checker,
  edits,
  breaking,
  "false passes": falsePasses,
  "false alarms": falseAlarms,
  "`incomplete`": incomplete,
  "the very same errors": identical,
  met: falsePasses === 0 && falseAlarms <= 1,
});
