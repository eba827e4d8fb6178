host: mc.example.net
port: 25570
mc-version: 1.21.4
auth: microsoft
chat-pattern: '^\[(?<name>\w+)\] (?<text>.*)$'
names: [Alice, Bob, Charlie]
owner: [Steve]
persona:
  Charlie: distracted
skills: skills
mind:
  Bob: llm
model: small
base-url: http://127.0.0.1:8000/v1
mentor: off
max-calls: 50
maxTokens: 90000
model_timeout: 30
learn-skills: on
memory: on
memory-limit: 800
memory-tokens: 150
embedding-model: tiny
structure: vertical
rounds: lockstep
recruit: auto
evaluator: owner
max-rounds: 20
timeout: 900
goals-at-once: 2
guard: observe
observe-real-server: on
protect:
  - 120, 64, -40, 30
allow:
  - 10, 64, 10, 8
data: data
keep-runs: 100
redis: redis://127.0.0.1:6380/1
crew: home
remote-workers: on
log-format: json
dashboard-port: 3100
dashboard-host: 127.0.0.1
metrics-port: 9100
metrics-host: 127.0.0.1
