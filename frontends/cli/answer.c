#include "frontends/cli/answer.h"

#include <errno.h>
#include <unistd.h>

#include "frontends/cli/complain.h"
#include "frontends/cli/exit.h"
#include "frontends/cli/file.h"
#include "frontends/cli/input.h"
#include "frontends/cli/stop.h"
#include "frontends/cli/style.h"
#include "frontends/cli/verbs.h"

// Up to this many solutions of a 9x9 grid take about as long as proving one unique.
enum { FEW_SOLUTIONS = 100 };

static const Library *shared_library(Workshop *workshop) {
    pthread_mutex_lock(&workshop->library_lock);
    if (!workshop->library)
        workshop->library = library_new();
    const Library *library = workshop->library;
    pthread_mutex_unlock(&workshop->library_lock);
    return library;
}

typedef struct {
    int descriptor;
    double deadline;
} Included;

static long read_included_bytes(void *context, char *buffer, size_t size) {
    const Included *file = context;
    return file_read(file->descriptor, buffer, size, file->deadline);
}

char *read_included_file(void *context, const char *path, size_t *length) {
    Included file = {file_open(path), ((const Worker *)context)->deadline};
    if (file.descriptor < 0)
        return NULL;
    char *text = read_whole_text(read_included_bytes, &file, length);
    int error = errno;
    close(file.descriptor);
    errno = error;
    return text;
}

static Puzzle *load(Worker *worker, const Job *job, const Entry *entry, Diagnostic *diagnostic) {
    const Library *library = entry->kind == ENTRY_PUZ ? shared_library(worker->workshop) : NULL;
    worker_start_clock(worker);
    if (library) {
        LoadOptions options = {library, read_included_file, worker_should_stop, worker};
        Puzzle *puzzle = puzzle_load(&entry->source, &options, diagnostic);
        // An include that we gave up waiting for is no fault of the puzzle.
        if (!puzzle && worker_should_stop(worker))
            diagnostic->stopped = true;
        return puzzle;
    }
    Puzzle *puzzle = NULL;
    if (entry->kind == ENTRY_GRID)
        puzzle =
            puzzle_from_grid(entry->size, entry->givens, entry->candidates, job->file, job->line);
    if (!puzzle)
        *diagnostic = (Diagnostic){.out_of_memory = true};
    return puzzle;
}

// NULL, with the job reported, if it has no puzzle to give.
static Puzzle *puzzle_of(Worker *worker, const Job *job) {
    Entry entry = job_entry(job);
    for (int i = 0; i < entry.warning_count; i++)
        worker_warn(worker, &entry.warnings[i]);
    if (entry.kind == ENTRY_ERROR) {
        worker_start_clock(worker);
        worker_report_failure(worker, job, entry.error);
        return NULL;
    }
    if (entry.kind == ENTRY_GRID && worker->options->verb == VERB_CONVERT) {
        convert_puzzle(worker, job, NULL);
        return NULL;
    }
    Diagnostic diagnostic;
    Puzzle *puzzle = load(worker, job, &entry, &diagnostic);
    if (!puzzle)
        worker_report_failure(worker, job, &diagnostic);
    return puzzle;
}

static void answer_job(Worker *worker, const Job *job) {
    Puzzle *puzzle = puzzle_of(worker, job);
    if (!puzzle)
        return;
    ACTIONS[worker->options->verb].answer(worker, job, puzzle);
    puzzle_free(puzzle);
}

// A long count is shared out only once its grid has become a puzzle.
static bool may_be_shared(const Worker *worker) {
    const Run *run = worker->run;
    return worker->options->verb == VERB_COUNT && run->count == 1 &&
           (run->jobs[0].in_shards || (worker->options->threads > 1 && run_is_last(run)));
}

static void answer_run(Run *run, void *context) {
    Workshop *workshop = context;
    Worker worker = {.workshop = workshop, .options = workshop->options, .run = run};
    if (!run->jobs[0].entry && takes_classic_runs(worker.options) && !may_be_shared(&worker))
        answer_classic_run(&worker);
    else
        for (size_t i = 0; i < run->count; i++)
            answer_job(&worker, &run->jobs[i]);
    worker.tally = NULL;
    worker.best = NULL;
    worker_should_stop(&worker);
}

static bool classics_are_quick(const Options *options) {
    uint64_t limit = solution_limit(options);
    return options->verb == VERB_CONVERT ||
           (takes_classic_runs(options) && limit > 0 && limit <= FEW_SOLUTIONS);
}

// The workshop lacks only its console, and is the context of `answer`.
static Outcomes work(Workshop *workshop, void (*answer)(Run *, void *), Output *output,
                     bool *whole) {
    const Options *options = workshop->options;
    Console console;
    console_init(&console, output);
    workshop->console = &console;
    Pipeline *pipeline = pipeline_new(&(PipelineOptions){
        .threads = options->threads,
        .classics_are_quick = classics_are_quick(options),
        .answer = answer,
        .context = workshop,
        .console = &console,
    });
    Outcomes outcomes = {.cut_short = true};
    *whole = false;
    if (pipeline) {
        bool all_read = feed_pipeline(pipeline, options);
        outcomes = pipeline_finish(pipeline, whole);
        *whole &= all_read;
    } else {
        complain("out of memory");
    }
    console_finish(&console);
    workshop->console = NULL;
    if (workshop->library)
        library_free(workshop->library);
    return outcomes;
}

Outcomes answer_all(const Options *options, Output *output, bool *whole) {
    Workshop workshop = {
        .options = options,
        .layout = {options->format, options->stats, style_of(output->descriptor)},
        .watched = is_terminal(STDERR_FILENO),
        .library_lock = PTHREAD_MUTEX_INITIALIZER,
    };
    return work(&workshop, answer_run, output, whole);
}

typedef struct {
    Workshop workshop; // first, so that it stands for the whole
    Visit *visit;
    void *context;
    bool declined; // the visitor ended the work
} Visitor;

static void visit_job(Visitor *visitor, Worker *worker, const Job *job) {
    Run *run = worker->run;
    Puzzle *puzzle = puzzle_of(worker, job);
    double seconds = seconds_now() - worker->began;
    if (!puzzle && worker_should_stop(worker) && !is_stopping()) {
        put_place(&run->messages, job->file, job->line);
        put(&run->messages, ": stopped at the time limit, while reading it\n");
    }
    buffer_clear(&run->results);
    run_spill(run);
    console_erase_progress(visitor->workshop.console);
    if (!puzzle)
        return;
    Result about = result_for(job, puzzle);
    Loaded loaded = {puzzle, about.file, about.line, about.translated, about.symbols, seconds};
    visitor->declined = !visitor->visit(visitor->context, loaded);
    if (visitor->declined)
        abandon_work();
}

static void visit_run(Run *run, void *context) {
    Visitor *visitor = context;
    Worker worker = {.workshop = context, .options = visitor->workshop.options, .run = run};
    for (size_t i = 0; i < run->count && !is_stopping(); i++)
        visit_job(visitor, &worker, &run->jobs[i]);
}

bool visit_all(const Options *options, Visit *visit, void *context, Outcomes *outcomes) {
    Options alone = *options;
    alone.threads = 1;
    Visitor visitor = {
        {.options = &alone, .library_lock = PTHREAD_MUTEX_INITIALIZER}, visit, context, false};
    bool whole;
    Outcomes failures = work(&visitor.workshop, visit_run, &(Output){.descriptor = -1}, &whole);
    outcomes->statuses[STATUS_ERROR] += failures.statuses[STATUS_ERROR];
    bool ran_out = is_stopping() && !was_interrupted() && !visitor.declined; // of memory
    outcomes->cut_short |= failures.cut_short || ran_out;
    return whole && !is_stopping();
}

int status_of(const Outcomes *outcomes) {
    return outcomes->statuses[STATUS_ERROR] > 0 ? EXIT_ERROR
           : outcomes->cut_short                ? EXIT_LIMIT
           : outcomes->failed                   ? EXIT_NO_SOLUTION
                                                : EXIT_ANSWERED;
}
