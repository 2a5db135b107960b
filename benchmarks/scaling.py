"""Times Evenhand on a job and on ten times as much of it, each in a fresh process."""

import argparse

from benchmarks import contestants, speed

JOBS = {"score": 24, "train_short": 16}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--dtype", default="auto")
    parser.set_defaults(speech_tokens=48, offline=False)
    options = parser.parse_args()
    for job, count in JOBS.items():
        for units in (count, 10 * count):
            with speed.process() as worker:
                worker.submit(speed.perform, contestants.Product, options, job, speed.WARM_UP, {}).result()
                outcome = worker.submit(speed.perform, contestants.Product, options, job, units, {}).result()
            print(f"{job}: {outcome.units} in {outcome.seconds:.1f} s, peak {outcome.peak_mb:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
