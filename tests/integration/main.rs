mod cases;
mod daily_loop;
mod programs;
mod sandbox;
mod verdicts;
