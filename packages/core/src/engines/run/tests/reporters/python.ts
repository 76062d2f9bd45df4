// A pytest plugin, and a main module for unittest. They run in the project's Python.
import { REPORT_VARIABLE } from "../report-file.js";

const COMMON = String.raw`
import functools, json, os, sys, traceback

# Taken out, so that a run which the tests themselves start does not report here.
REPORT = os.environ.pop("${REPORT_VARIABLE}", None)
report_file = REPORT and open(REPORT, "a", buffering=1, encoding="utf-8")
with open(os.path.join(os.path.dirname(__file__), "selection.json"), encoding="utf-8") as file:
    SELECTION = json.load(file)
ONLY = SELECTION.get("only") and set(SELECTION["only"])
FOLDER = os.getcwd()
dumps = json.dumps
# As under "python -m".
sys.path.insert(0, FOLDER)


def send(event, **fields):
    if report_file:
        report_file.write(dumps(dict(fields, event=event)) + "\n")


@functools.lru_cache(maxsize=1000)
def reach(file):
    send("file", file=file)


def is_wanted(test_id):
    return (not ONLY or test_id in ONLY) and SELECTION.get("name", "") in test_id


def describe(error):
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno))
        message = "%s: %s" % (type(error).__name__, error.msg)
    else:
        message = "".join(traceback.format_exception_only(type(error), error))
    if error.__cause__:
        message += "\nCaused by: " + "".join(traceback.format_exception_only(type(error.__cause__), error.__cause__))
    places = [{"file": os.path.join(FOLDER, name), "line": line} for name, line in reversed(frames[-100:])]
    return {"message": message[:20000], "frames": places}


def finish():
    source = os.path.join(FOLDER, "src")
    for name in os.listdir(source) if os.path.isdir(source) else []:
        loaded = getattr(sys.modules.get(name), "__file__", None)
        if loaded and not os.path.realpath(loaded).startswith(os.path.realpath(source) + os.sep):
            send("note", message="The tests imported %s from %s, not from src/." % (name, os.path.dirname(loaded)))
    send("end")
`;

export const PYTEST_PLUGIN = String.raw`${COMMON}
import pytest

root = FOLDER


def pytest_configure(config):
    global root
    root = str(getattr(config, "rootpath", None) or config.rootdir)


def pytest_collection_modifyitems(config, items):
    unwanted = [item for item in items if not is_wanted(item.nodeid)]
    if unwanted:
        config.hook.pytest_deselected(items=unwanted)
        items[:] = [item for item in items if is_wanted(item.nodeid)]


def caught_by_test(error):
    """The exception that a harness, such as a CLI runner or a future, caught and left in a result of the test's."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        for value in list(frame.f_locals.values()) if frame.f_code.co_name.startswith("test") else []:
            try:
                held = object.__getattribute__(value, "__dict__").get("exception")
            except Exception:
                continue
            if isinstance(held, Exception) and held.__traceback__:
                return held


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(call):
    report = (yield).get_result()
    if not (report.failed and call.excinfo):
        return
    error = call.excinfo.value
    # On the report, which xdist carries from its workers.
    report.devtools = describe(error)
    caught = isinstance(error, AssertionError) and caught_by_test(error)
    if caught:
        assertion = report.devtools["message"].split("\n")[0]
        report.devtools = describe(caught)
        report.devtools["message"] += "That was caught, and the test failed on " + assertion
    elif hasattr(report.longrepr, "errorstring"):
        report.devtools = {"message": report.longrepr.errorstring.split("\n")[0]}


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report():
    report = (yield).get_result()
    excinfo = report.failed and getattr(getattr(report, "call", None), "excinfo", None)
    if excinfo:
        error = excinfo.value
        report.devtools = describe(error.__cause__ or error)


def details(report):
    file = os.path.join(root, report.nodeid.split("::")[0])
    return dict(getattr(report, "devtools", None) or {"message": str(report.longrepr)[-4000:]}, file=file)


def pytest_collectreport(report):
    if report.failed:
        send("error", name=report.nodeid, **details(report))
    elif report.skipped:
        send("skipped")


def pytest_runtest_logstart(nodeid):
    reach(os.path.join(root, nodeid.split("::")[0]))
    send("start", name=nodeid)


# Last, since a test's outcome is changed on the way if a subtest of it failed.
@pytest.hookimpl(trylast=True)
def pytest_runtest_logreport(report):
    name = report.nodeid
    if report.failed:
        derived = isinstance(report.longrepr, str) and "failed subtest" in report.longrepr
        event = "error" if report.when in ("setup", "teardown") else "failed"
        send(event, name=name, id=name, derived=derived, **details(report))
    elif hasattr(report, "context"):
        return
    elif report.skipped or (report.passed and report.when == "call"):
        send(report.outcome, name=name)


def pytest_sessionfinish(session, exitstatus):
    if session.shouldfail or session.shouldstop:
        send("cut")
        send("note", message="pytest stopped early, so later tests did not run.")
    finish()


def pytest_keyboard_interrupt(excinfo):
    if excinfo.typename != "Interrupted":
        send("error", name="pytest", **describe(excinfo.value))
`;

export const UNITTEST_MAIN = String.raw`${COMMON}
import unittest


def failure(event, test, error, name=None):
    module = sys.modules.get(type(test).__module__)
    fields = describe(error[1])
    # The loader's stand-in for a module that could not be imported, or a class's or module's fixture.
    if module.__name__.startswith("unittest."):
        event = "error"
        lines = fields["message"].strip().split("\n")
        if "Failed to import" in lines[0]:
            places = [line.split('"') for line in lines if line.startswith('  File "')]
            frames = [{"file": place[1], "line": int(place[2].split(",")[1].split()[1])} for place in reversed(places)]
            fields = {"message": lines[-1], "frames": frames}
    else:
        fields.update(id=test.id(), file=getattr(module, "__file__", None))
    send("stop", name=test.id())
    send(event, name=name or test.id(), **fields)


class Result(unittest.TextTestResult):
    def startTest(self, test):
        super().startTest(test)
        reach(getattr(sys.modules.get(type(test).__module__), "__file__", None))
        send("start", name=test.id())

    def addSuccess(self, test):
        super().addSuccess(test)
        send("passed", name=test.id())

    def addSkip(self, test, reason):
        super().addSkip(test, reason)
        send("skipped", name=test.id())

    def addExpectedFailure(self, test, error):
        super().addExpectedFailure(test, error)
        send("skipped", name=test.id())

    def addUnexpectedSuccess(self, test):
        super().addUnexpectedSuccess(test)
        send("failed", name=test.id(), id=test.id(), message="It passed, but is marked as an expected failure.")

    def addFailure(self, test, error):
        super().addFailure(test, error)
        failure("failed", test, error)

    def addError(self, test, error):
        super().addError(test, error)
        failure("failed", test, error)

    def addSubTest(self, test, subtest, error):
        super().addSubTest(test, subtest, error)
        if error:
            failure("failed", test, error, subtest.id())


def select(suite):
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from select(test)
        elif is_wanted(test.id()) or type(test).__module__ == "unittest.loader":
            yield test


class Runner(unittest.TextTestRunner):
    resultclass = Result

    def run(self, suite):
        result = super().run(unittest.TestSuite(select(suite)) if SELECTION else suite)
        if result.shouldStop:
            send("cut")
        finish()
        return result


if __name__ == "__main__":
    unittest.main(module=None, testRunner=Runner)
`;
