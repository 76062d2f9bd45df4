import { REPORT_VARIABLE } from "../report-file.js";

/** An init script. It also makes each test task run, where Gradle would call it up to date and report nothing. */
export const GRADLE_REPORTER = String.raw`
import groovy.json.JsonOutput

def report = new File(System.getenv("${REPORT_VARIABLE}"))
def send = { Map event -> synchronized (report) { report.append(JsonOutput.toJson(event) + "\n", "UTF-8") } }
def nameOf = { test -> (test.className ?: "").tokenize(".").takeRight(1).join() + "." + test.name.replace("()", "") }

allprojects { project ->
  project.tasks.withType(Test).configureEach { task ->
    task.outputs.upToDateWhen { false }
    task.outputs.cacheIf { false }
    task.filter.failOnNoMatchingTests = false
    task.testLogging.exceptionFormat = "full"
    def sources = project.extensions.findByName("sourceSets")?.collectMany { it.allSource.srcDirs } ?: []
    def framesOf = { error ->
      error.stackTrace.take(100).findResults { frame ->
        def name = (frame.className.tokenize(".").dropRight(1) + frame.fileName).join("/")
        def file = sources.collect { new File(it, name) }.find { it.isFile() }
        file ? [file: file.path, line: frame.lineNumber] : null
      }
    }
    task.addTestListener([
      beforeSuite: {},
      afterSuite: { suite, result -> if (!suite.parent) send([event: "end"]) },
      beforeTest: { test -> send([event: "start", name: nameOf(test)]) },
      afterTest: { test, result ->
        def error = result.exception
        def event = [SUCCESS: "passed", SKIPPED: "skipped", FAILURE: "failed"][result.resultType.name()]
        if (event != "failed") return send([event: event, name: nameOf(test)])
        def root = error
        for (int depth = 0; root?.cause && depth < 20; depth++) root = root.cause
        def message = (root.is(error) ? "$error" : "$error\nCaused by: $root").toString()
        def frames = error ? framesOf(root) + framesOf(error) : []
        send([event: event, name: nameOf(test), id: test.className + "#" + test.name, message: message.take(20000), frames: frames])
      },
    ] as TestListener)
  }
}
`;
