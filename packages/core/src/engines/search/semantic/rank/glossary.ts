/**
 * What people say, and the words that code uses for it. It is model-written, without sight of the benchmark's questions:
 * keep it general, and add nothing for the sake of one of them.
 */
export const GLOSSARY = `
try again, another attempt, reattempt: retry attempt backoff
throw away, get rid: discard drop dispose
erase, wipe, eliminate: delete remove clear purge
make new, construct, instantiate: create new build init
set up, prepare, initialize, initialise: init setup prepare bootstrap
tear down, clean up, tidy: cleanup teardown dispose close
begin, launch, kick off: start run launch spawn
halt, terminate, shut down: stop shutdown kill terminate exit
give up, abandon, call off: abort cancel bail
finish, conclude, wrap up: done complete finalize end
suspend, put hold: pause suspend
carry on, pick up, left off: resume continue
retrieve, obtain, grab: get fetch load
look up, locate, seek: find lookup search resolve
keep, persist, write disk: save store persist write
remember, reuse result, previously computed: cache memoize memo
forget, outdated, out date: invalidate stale evict expire
alter, modify, amend: update set edit mutate patch
duplicate, replica: copy clone dup
combine, blend, fold together: merge join concat combine
glue, stick together, concatenate: concat join append
break apart, break up, cut pieces: split chunk tokenize
shorten, cut off, cut short, too long: truncate trim ellipsis limit
surrounding whitespace, surrounding spaces, trailing spaces: trim strip whitespace
fill out, fixed width, leading zeros: pad padding fill
substitute, swap out: replace sub subst
exchange, trade places: swap exchange
arrange, rank, alphabetical: sort order compare rank
backwards, flip, opposite: reverse invert flip
mix up, random order: shuffle random permute
narrow down, weed out, keep only: filter exclude select
leave out, pass over, disregard, overlook: skip ignore omit exclude
remove duplicates, repeated, duplicates: dedupe dedup unique distinct uniq
gather, accumulate, pile up: collect aggregate accumulate reduce
tally, how many, number times: count counter total num
add up, grand total: sum total
go through, loop over, one by one: iterate iter each walk
traverse, descend, crawl: walk visit traverse recurse
turn into, translate, transform: convert transform map cast
interpret, make sense, read text: parse decode
turn text, textual form, string representation: stringify format repr str serialize
serialize, pack, wire format: marshal serialize encode dump
deserialize, unpack: unmarshal deserialize decode load
well formed, acceptable, legal: valid validate check
make sure, guarantee: ensure assert require
confirm, double check: verify confirm check
standard form, consistent form, standardize: normalize canonical canonicalize
make safe, neutralize, harmless: sanitize escape clean
special characters: escape quote unescape
conceal, hide secret, censor, blank out, obscure: redact mask scrub hide
permit, let through, permitted: allow permit grant
refuse, turn away, forbid, disallow: reject deny block forbidden
turn on, switch on, activate: enable enabled activate
turn off, switch off, deactivate: disable disabled deactivate
switch between, on off: toggle switch
tell, inform, announce: notify emit publish broadcast
transmit, deliver, hand off: send dispatch deliver write
arrive, incoming: receive recv inbound incoming
outgoing: outbound egress send
pass along, relay, hand over: forward proxy delegate propagate
keep eye, observe, monitor: watch observe monitor listen
sign up events, listen for: subscribe listener register
stop listening: unsubscribe unregister off detach
hook up, associate, tie: bind attach link connect
unhook, disassociate: detach unbind unlink
postpone, put off, later: defer delay schedule
wait, pause briefly: sleep wait delay await
keep checking, check repeatedly, keep asking: poll polling interval
periodically, regularly, recurring, every few: interval periodic ticker cron
take too long, time limit, waited too long: timeout deadline
run out, lapse, no longer valid: expire expired expiry ttl
lifetime, how long lives, time live: ttl lifetime expiry age
renew, bring date: refresh renew reload
start over, back initial: reset restart clear
revert, take back, roll back: undo rollback revert restore
bring back, recover: restore recover
invoke, carry out, perform: call exec execute run invoke
set off, cause: trigger fire emit
deal with, process: handle handler process
intercept, step in: intercept hook middleware interceptor
take precedence, supersede: override precedence priority
overwrite, write over: overwrite clobber force replace
figure out, work out, determine: resolve compute detect infer
guess, deduce: infer detect guess heuristic sniff
calculate: compute calc
approximate, roughly: estimate approx
pick, choose: select pick choose
pull out: extract parse
enclose, surround: wrap wrapper
nested single, unnest: flatten flat
grow, enlarge, make bigger: grow expand resize extend
shrink, make smaller: shrink compress reduce compact
increase, go up, raise one: increment incr inc bump
decrease, go down: decrement decr dec
keep within, restrict range, within bounds: clamp bound limit
cap, ceiling, upper bound, at most: max limit cap
lower bound, at least, smallest: min minimum floor
largest, biggest, highest: max maximum
reserve, set aside: allocate alloc reserve
give back, let go: release free
take hold, claim: acquire claim lock
force out, push out buffered: flush sync drain
empty out, use up: drain consume exhaust
look ahead, without consuming: peek lookahead
add end, tack: append push
add front, add beginning: prepend unshift prefix
begin with, start with, leading: prefix starts startswith
end with, ending, trailing: suffix ends endswith
same, identical, equivalent: equal equals eq same
differ, difference, what changed: diff delta compare changed
present, already there: exists has contains
absent, not there, lacking: missing absent notfound
blank, nothing: empty blank null nil none
mandatory, compulsory: required must
not required: optional maybe nullable
unchangeable, cannot change, read only: immutable readonly frozen const
unsaved, modified since: dirty modified changed
obsolete, no longer supported, phased out: deprecated legacy obsolete
older versions, backward compatible: compat legacy backcompat
short lived, throwaway, temporary, scratch: temp tmp ephemeral transient
permanent, survive restart, durable: persistent persist durable
on demand, first use, when needed: lazy deferred
ahead time, up front, in advance: eager preload prefetch precompute warm
only once, single time: once singleton
waiting, outstanding, not yet finished: pending inflight queued
unused, inactive, sitting: idle unused inactive
occupied, in use: busy active used
malformed, garbled, damaged: invalid malformed corrupt
unrecognized, unfamiliar: unknown unsupported unexpected
lenient, forgiving, tolerant: lenient loose relaxed strict
quietly, silently, suppress: silent quiet suppress
chatty, detailed output: verbose verbosity debug
incomplete, partly: partial incomplete
clash, collide: conflict collision
most recent, newest: latest last recent
earlier, preceding, previous, prior: prev previous old last
following, subsequent: next
built in, out box: builtin default
user defined, user supplied: custom user
backup plan, last resort, fall back, otherwise use: fallback default
not specified, none given, unspecified: default unset undefined
ignore case, case insensitive, capitalization: lower lowercase casefold insensitive fold
capital letters, capitalize: upper uppercase capitalize title
do nothing, no effect: noop nop
pretend, without actually, preview changes, rehearse: dry dryrun simulate preview
folder, directory: dir directory folder
subfolder, subdirectory: subdir recursive child
file location, file name: path filename filepath basename
file ending, file type, extension: ext extension suffix
containing folder, parent folder: dirname parent
current folder, working directory: cwd pwd workdir getwd
home folder, tilde: home homedir expanduser
full path, absolute: abs absolute abspath realpath
relative: rel relative relpath
shortcut, symbolic link: symlink link readlink
wildcard, star pattern, file pattern: glob wildcard fnmatch pattern
hidden file: dotfile hidden
create folder, make directory: mkdir mkdirs makedirs
delete file, delete folder: unlink rm rmdir rmtree remove
move file: rename mv move
file details, file size, file information: stat size fileinfo
modification time, last modified: mtime modified modtime
file permissions, executable bit: chmod mode perm umask
file owner, ownership: chown owner uid gid
file handle, descriptor: fd handle descriptor
end file, end input: eof
line ending, line break: newline eol crlf lf
file changes, watch files: watcher inotify fsnotify watch
half written, all nothing, indivisible: atomic transaction rename
memory mapped: mmap
file system: fs filesystem vfs
drive, storage device: disk volume mount
archive, compressed file: zip tar archive gzip
compress, squeeze: compress gzip deflate zstd
decompress, uncompress: decompress inflate unzip gunzip extract
escape folder, outside directory: traversal path dotdot
roll over, start new file: rotate rotation rollover
piece, portion, fragment: chunk segment part slice
holding area, buffer: buf buffer
bit by bit, piece by piece, incrementally: stream chunk incremental
position, location within: pos offset index cursor
configuration, settings, preferences: config conf cfg settings prefs
option, choice: opt opts option flag
argument: arg args argv
parameter: param params
environment, environment variable: env environ getenv
context: ctx context
request: req request
response, reply, answer: resp res response reply
message: msg message
error, failure, problem, go wrong: err error exception fail
exception: exc exception ex throw raise
warning, caution: warn warning
connection: conn connection
database: db database
transaction: tx txn transaction
statement: stmt statement
expression: expr expression
function, routine: func fn function
variable: var variable
value: val value
string, text: str string text
character, letter: char chr rune
number, numeric: num number int float
whole number, integer: int integer
decimal number, fractional: float double decimal
true false, yes no, boolean: bool boolean flag
index: idx index
length: len length size
identifier: id ident identifier
object: obj object
array, sequence: arr array list seq vec
dictionary, key value, lookup table: map dict hashmap table
element: elem el element
attribute: attr attribute
property: prop props property
reference: ref reference
pointer: ptr pointer
address: addr address
source, origin: src source origin
destination, target: dst dest target
current: cur curr current
original: orig original
information, details: info details meta
metadata, extra information: meta metadata
document, documentation: doc docs
library: lib library
package: pkg package
module: mod module
dependency, depend, rely: dep deps dependency requires
application: app application
service: svc service
server: srv server
manager: mgr manager
controller: ctrl controller
command: cmd command
utility, helper: util utils helper
implementation: impl
interface: iface interface
specification: spec
definition: def definition
declaration: decl declaration
description: desc description
operation, operator: op ops operator
synchronize, synchronous, keep step: sync synchronize reconcile
asynchronous, non blocking: async await nonblocking
callback: cb callback
event: evt ev event
button: btn button
image, picture, photo: img image photo
column: col column
table: tbl table
header: hdr header
packet: pkt packet
protocol: proto protocol
version: ver version
repository: repo repository
organization: org organization
administrator, superuser: admin root superuser
statistics: stats metrics
average: avg mean average
maximum: max
minimum: min
random, chance: rand random rng
generate, generator: gen generate
evaluate: eval
execute: exec
format: fmt format
template: tmpl tpl template
separator, delimiter: sep delim delimiter separator
regular expression, text pattern: regex regexp re pattern
memory: mem memory
process: proc process pid
system: sys system os
signal: sig signal
channel: chan ch channel
namespace: ns namespace
language: lang language locale
navigation: nav navigate
production: prod
development: dev
quantity: qty quantity
amount: amt amount
account: acct account
percentage, percent: pct percent ratio
frequency: freq
algorithm: algo alg
condition: cond predicate
constant: const
capacity: cap capacity
acknowledge, confirm receipt: ack acknowledge nack
milliseconds: ms millis msec
seconds: sec secs
point time, date time: timestamp ts datetime time
how long, time taken, time spent: duration elapsed latency
time zone: tz timezone zone utc
time ago, human readable, friendly: humanize pretty human
unique identifier, random id: uuid guid id
web address, link: url uri href link
machine name, domain name, site name: host hostname domain
name resolution, resolve hostname: dns resolver lookup
network address: ip addr address
address range, network range: cidr subnet netmask
own machine, local machine: localhost loopback
open connection, establish connection, reach server: dial connect
accept connections: listen accept bind serve
connection drops, lost connection, hang up: disconnect reconnect close
reuse connections, keep open: pool keepalive
still alive, sign life: heartbeat ping keepalive liveness
healthy, up running: health healthcheck probe ready
initial exchange, greeting: handshake hello
agree on, preferred format: negotiate negotiation accept
send elsewhere, another address, moved: redirect location
intermediary, middleman, go between: proxy gateway
backend server, server behind: upstream backend origin
spread load, distribute requests, distribute traffic: balancer balance lb
take turns, in rotation: round robin roundrobin
same server, same backend: sticky affinity
too many requests, limit rate, requests per second: ratelimit throttle limiter rate quota
wait longer, increasing delay, growing wait: backoff exponential
random delay, randomize wait: jitter
stop calling failing, repeated failures: circuit breaker trip
slow consumer, slow producer, overwhelm: backpressure watermark throttle
switch standby, take over: failover standby promote
url pattern, path matching, which handler: route router mux match
api path: endpoint route
before handler, every request, request pipeline: middleware interceptor filter
query string, question mark: query querystring qs params
request content, message content: body payload
content type, media type, kind file: mime mimetype content type
character set, text encoding: charset encoding utf8
percent encoding, url safe: urlencode quote escape
file upload, form submission: multipart upload form
cross origin, other sites, other domains: cors origin preflight
not modified, unchanged since, conditional request: etag modified 304
partial download, resume download: range partial
not found, does not exist: notfound 404 missing enoent
two way connection, live connection: websocket ws socket duplex
server push, event stream: sse eventsource stream
remote call, remote procedure: rpc grpc stub
notify external, callback url: webhook hook
browser identity, client software: useragent agent ua
real client, original client: forwarded xff remote
page by page, next page, results per page: pagination paginate page cursor offset
static files, public files: static assets public
http verb: method verb
share one connection: multiplex mux
other end, other side: peer remote
finish ongoing, clean shutdown, orderly: graceful shutdown drain
safe repeat, same request twice: idempotent idempotency
byte order: endian endianness
email, electronic mail: mail email smtp
text message: sms
recipient, addressee: recipient to receiver
log in, sign in: login signin authenticate auth
log out, sign out: logout signout
sign up, create account, enroll: register signup registration
authentication, prove identity, who user: auth authn authenticate identity
authorization, allowed to, access rights, privilege: permission authz authorize acl role
password, passphrase: password passwd pwd
login details, credentials: credentials creds secret
stay logged in, logged in state: session cookie remember
access token, signed token: token jwt bearer claims
third party login, single sign: oauth oidc sso saml
second factor, two factor, one time code: mfa otp totp 2fa
scramble, encipher: encrypt cipher aes
unscramble, decipher: decrypt cipher
fingerprint, digest: hash digest checksum sha fingerprint
integrity, corruption check: checksum crc verify
hash password, derive key: bcrypt argon2 pbkdf2 salt kdf
tamper, authenticity, signature: signature sign hmac verify sig
certificate: cert certificate x509 pem
secure connection, encrypted connection: tls ssl https
trusted authority, certificate authority: ca root truststore
skip verification, self signed: insecure verify selfsigned
forged request, request forgery, cross site: csrf xsrf
script injection, unsafe html: xss sanitize escape
used once, replay: nonce replay
timing attack, constant time: constant timing compare subtle
allowed list, approved list: allowlist whitelist allowed
blocked list, banned: blocklist blacklist denylist ban
withdraw, take away access: revoke revocation
act as, on behalf: impersonate sudo delegate
failed logins, lock out: lockout attempts throttle
isolated, confined: sandbox isolate jail
who did what, activity record: audit trail history
not logged in, guest: anonymous guest unauthenticated
secret storage: vault keyring keychain keystore
security flaw: vulnerability vuln cve advisory
prove human: captcha
record, entry: row record entry
table structure, data shape: schema ddl
schema change, upgrade database: migration migrate alter
insert update, create or update: upsert conflict merge
make permanent: commit persist
partial rollback, nested transaction: savepoint
initial data, sample data: seed fixture
many at once, in groups, bulk: batch bulk chunk
related records, relationship: relation association join foreign
load related: preload eager prefetch include
mark deleted, recycle bin: soft tombstone trash deleted
delete dependents, delete related: cascade
bound values, prepared query: bind placeholder prepare param
execution plan, query strategy: plan planner optimizer explain
write ahead, crash recovery: wal journal recovery redo
point time copy, saved state: snapshot checkpoint backup
reclaim space, merge segments: compact compaction vacuum gc
split across, divide data: shard partition
copy other nodes, secondary: replica replication follower
elect, in charge: leader election primary master
majority, nodes agree: quorum consensus raft
concurrent edits, version check: optimistic version conflict mvcc
connection string: dsn url
object mapping: orm model entity mapper
database engine, sql flavor: dialect driver
least recently used, make room, kick out: lru evict eviction
probably contains, probabilistic set: bloom filter
full text, keyword search: fts index inverted search
relevance, best match: score rank ranking
approximate match, typo, misspell, did you mean: fuzzy levenshtein suggest distance similarity
word root: stem stemmer lemma
prefix tree: trie radix
circular buffer: ring circular
first in first, waiting line: queue fifo enqueue dequeue
most urgent, importance: priority heap
dependency order: topological toposort dag
circular, loop back, depend each other: cycle circular cyclic
already seen, already processed: seen visited
halving, binary search: bisect binary search
shortest route, find way: dijkstra astar pathfinding bfs
level by level, breadth first: bfs queue level
depth first: dfs recursive stack
nesting level, how deep: depth level
bit flags: bitmask mask flags bitset
same time, simultaneously, concurrently: concurrent parallel async
one at time, exclusive access, mutual exclusion: lock mutex serial
limit concurrent, limited slots: semaphore concurrency limit
stuck waiting, wait each other: deadlock hang
thread safe, race condition: lock mutex atomic synchronized race
background, behind scenes: background worker daemon async
unit work, background work: job task worker
group workers, set threads: pool executor workers
eventual result, future value: promise future deferred
lightweight thread: goroutine coroutine fiber
wait all, all finish: waitgroup join gather barrier
wake up: notify wake signal
per thread: threadlocal local tls
collapse duplicate calls, share result: singleflight coalesce dedupe
stop typing, settle, rapid succession, quiet period: debounce throttle
child process, external program, run command: subprocess spawn exec fork popen
ctrl c, interrupt: sigint interrupt signal sigterm
message bus, publish subscribe: pubsub broker topic bus
undeliverable, failed messages: dead letter dlq
free memory, garbage collection: gc free collect sweep
never released, never freed: leak
reference counting: refcount retain release rc
break tokens, split words: tokenize lexer lex scanner token
syntax tree, parse tree: ast node tree
intermediate form, intermediate representation: ir lower bytecode
generate code, produce output code: codegen emit generate
type check, deduce type: typecheck checker infer unify
name lookup, variable visibility: scope symbol binding resolve
captured variable, anonymous function: closure lambda capture
type parameter: generic generics typevar
unused code, never reached: dead unreachable shake dce
precompute constants: fold constant
order operations, binds tighter: precedence associativity
source location, line number: span loc lineno position
original source, map back: sourcemap mapping
compiler message, report problem: diagnostic diag report
style check, code checker: lint linter rule
automatically fix: autofix fix fixer
pretty print, lay out code: format pretty indent printer
shrink code, strip whitespace: minify uglify mangle
combine modules, package together: bundle bundler chunk
older syntax, older browsers: transpile polyfill shim
reload without restart, live reload: hot hmr reload watch
rebuild changed, only changed: incremental dirty cache
pinned versions, exact versions: lockfile lock pin
version range, version number: semver version constraint
indirect dependency: transitive indirect
multiple packages, multi project: workspace monorepo
build output: artifact dist output
project skeleton, starter project: scaffold template boilerplate
add on, extension: plugin extension addon
fill placeholders, substitute variables: interpolate expand substitute render template
inspect types, runtime type: reflect reflection introspect
annotation: decorator annotation attribute
foreign function, native code: ffi native binding jni
processor type, operating system: arch platform os
command line: cli argv cmd
switch, command option: flag option arg
help text, how use: usage help
tab completion, auto complete: completion autocomplete suggest
ask user, ask confirmation: prompt confirm ask input
terminal, console: tty terminal term console
standard output, print screen: stdout print
standard error, error output: stderr
standard input, piped input: stdin pipe
exit status, return code: exit code status
colored output, colour: color ansi style
progress indicator, loading indicator: progress spinner loading bar
interactive shell: repl shell interactive
another name, nickname, shorthand: alias short
keyboard shortcut, key combination: hotkey keybinding keymap shortcut
break long lines: wrap wordwrap width
draw, paint, display: render draw paint display
redraw: rerender repaint invalidate refresh
pop up, overlay window: modal dialog popup overlay
brief notification, brief message: toast snackbar notification flash
hover text, hint: tooltip hint hover
drop down, pick list: dropdown select combobox picker
tick box: checkbox checked
text box, entry field: input textfield textarea field
side panel: sidebar drawer panel
fold, unfold: collapse expand accordion
look feel, dark mode, appearance: theme style dark
visible area, on screen: viewport visible intersection
long list, visible rows: virtual virtualized window
press, tap: click press tap
drag drop: drag drop dnd
text cursor, insertion point: caret cursor selection
lose focus: blur focus
copy paste: clipboard paste copy
screen reader, accessibility: aria a11y accessibility
translation, multiple languages, localization: i18n locale l10n translate
singular plural: plural pluralize inflect
right left: rtl bidi direction
screen size, small screens: responsive breakpoint media
animate, smooth movement: animation transition tween easing
see through, transparency: opacity alpha transparent
small preview, small image: thumbnail thumb preview
profile picture: avatar
spacing, gap: margin padding gap spacing
stacking order, in front: zindex layer
component appears, component removed: mount unmount lifecycle
server rendered: ssr hydrate prerender
shared state, application state: store state reducer
go back, previous page: history back navigate
url friendly, readable url: slug slugify permalink
typeface: font glyph
accent marks, accents: diacritics unicode normalize
saved change, revision: commit revision rev changeset
line development: branch ref head
switch branch: checkout switch
staging area, mark commit: stage index add
shelve, set aside changes: stash
replay commits: rebase cherry pick
who changed, who wrote: blame annotate author
common ancestor: merge base ancestor
changed block, changed lines: hunk diff patch
working copy, uncommitted: worktree dirty status
ignored files: gitignore ignore exclude
limited history: shallow depth
change proposal, merge request: pr pull mr
release notes: changelog release
fake, stand in, test double: mock stub fake spy
test data, test setup: fixture factory setup
expected result, check outcome: assert expect
recorded output, reference output: snapshot golden baseline
intermittent, sometimes fails: flaky retry
lines tested, lines executed: coverage cov
measure speed, performance: benchmark bench perf profile
random inputs: fuzz property arbitrary
many inputs, table driven: parametrize cases table
whole system test, end to end: e2e integration
replace at runtime: patch monkeypatch
record message, write log: log logger logging
severity: level severity
call stack, where error happened: stacktrace traceback backtrace stack
crash, blow up, fatal: panic crash fatal abort
underlying error, root cause: cause unwrap inner wrap
follow request, across services: trace span tracing correlation
measurement, usage data: metrics telemetry analytics gauge counter
distribution values: histogram percentile quantile bucket
cutoff, tipping point: threshold limit
gradual release, feature switch: flag feature rollout canary toggle
split test: experiment variant ab
ship, put live: deploy release publish
add instances, more machines: scale autoscale replicas
container: docker container pod image
kubernetes: k8s kube
desired state: reconcile controller operator
object storage, cloud storage: s3 bucket blob gcs
temporary link, signed link: presigned presign signed
create infrastructure: provision terraform
find services: discovery registry consul
separate customers, per customer: tenant multitenant org
allowance, usage limit: quota limit budget
data center, geographic: region zone geo
single instance, shared instance: singleton instance shared
supply dependencies, wire up: inject container provider di
state machine, change state: fsm state transition
chain steps, series steps: pipeline chain stage workflow
table data, spreadsheet: dataframe csv excel sheet df
missing values, fill gaps: nan na fillna impute null
rows columns swap, reshape: transpose pivot reshape melt
moving average, sliding window: rolling window ewma
spread, standard deviation: std stddev variance
unusual value, abnormal: outlier anomaly
learn, teach model: train fit epoch
make prediction, forecast: predict inference forecast
error measure, cost function: loss criterion objective
step size, learning rate: lr scheduler
gradient, derivative: grad backward autograd
vector representation: embedding embed vector
closest, most similar: nearest knn similarity cosine
group similar: cluster kmeans group
multidimensional array, matrix: tensor ndarray matrix mat
dimension: dim shape axis
chart, graph: plot chart graph
category, class: label category class tag
basket, shopping bag: cart basket
purchase, buy: order checkout purchase
pay, charge card: payment charge pay
money back, reimburse: refund credit
bill, receipt: invoice billing receipt
promo code, voucher, price reduction: coupon discount promo promotion
cost, fee: price cost fee amount
money, exchange rate: currency money rate
sales tax: tax vat
stock, availability: inventory stock sku
delivery, postage: shipping shipment fulfillment
recurring payment, membership: subscription plan recurring
partial period: prorate proration
buyer, shopper: customer buyer
seller: vendor merchant seller
bookkeeping: ledger balance debit credit
appointment, reservation: booking reservation slot
bump into, hit detection, overlap: collision collide intersect overlap hitbox
bounding box, rectangle: bbox rect bounds aabb
speed: velocity speed rate
each frame, game loop: tick update frame delta
hit points: health hp damage
enemy, computer controlled: enemy npc ai mob
line sight: raycast ray
blend between, in between values: lerp interpolate
turn angle, orientation: rotation rotate angle quaternion
high scores: leaderboard score
game controller: gamepad joystick input
sound, music: audio sound sfx volume
coordinates, latitude longitude: lat lng lon coord geo
phone notification, push message: push notification fcm apns
open app link: deeplink intent link
no network, without internet: offline connectivity reachability
swipe, pinch: gesture swipe pan pinch
vibrate: haptic vibration
face unlock, fingerprint unlock: biometric faceid touchid
first run, welcome screen: onboarding welcome splash`;
