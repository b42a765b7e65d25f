# Prometheus alerting rules. They expect the nodes to be scraped as the job `upcard`.
groups:
  - name: upcard
    rules:
      - alert: UpcardIsDown
        expr: absent(up{job="upcard"} == 1)
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No node is answering. Games and their clocks are paused.

      - alert: UpcardNodeIsDown
        expr: up{job="upcard"} == 0
        for: 3m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is not answering. Its players have moved to other nodes."

      - alert: UpcardRedisIsUnavailable
        expr: upcard_redis_up == 0
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot write to Redis, which is down, full or short of replicas."

      - alert: UpcardRedisCallsAreFailing
        expr: rate(upcard_redis_errors_total[2m]) > 0.1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Redis calls from {{ $labels.instance }} keep failing. Its log has the cause."

      - alert: UpcardRedisIsSlow
        expr: upcard_redis_latency_seconds > 0.15
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "Redis is slow to answer {{ $labels.instance }}. If loop lag is low, look at its disk and the link."

      - alert: UpcardClocksKeepStopping
        expr: rate(upcard_clocks_stopped_seconds_total[5m]) > 0.05
        for: 6m
        labels: { severity: warning }
        annotations:
          summary: Redis or the nodes keep stalling, and clocks and bots stand still each time.

      - alert: UpcardIsShortOfSpace
        expr: max(upcard_space_low) == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Redis's memory or disk is nearly full, so new guests and chat are refused. The log has the remedy.

      - alert: UpcardMovesAreSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(upcard_move_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One move in a hundred takes over 250 ms to store. If loop lag is low, look at Redis's disk.

      - alert: UpcardNodeIsOverloaded
        expr: histogram_quantile(0.9, sum by (le, instance) (rate(upcard_loop_lag_seconds_bucket[5m]))) > 0.05
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "The event loop of {{ $labels.instance }} runs late. Add workers or nodes."

      - alert: UpcardBotsAreBehind
        expr: min_over_time(upcard_bot_queue[5m]) > 10
        labels: { severity: warning }
        annotations:
          summary: "Bot turns and reviews are queueing on {{ $labels.instance }}. Raise UPCARD_BOT_WORKERS."

      - alert: UpcardEngineIsFailing
        expr: increase(upcard_engine_failures_total[10m]) > 3
        labels: { severity: warning }
        annotations:
          summary: "Bot turns, hints or reviews keep failing on {{ $labels.instance }}. Its log has the cause."

      - alert: UpcardLobbyIsSlow
        # A thin lobby is slow by nature, so this needs a pairing every few seconds.
        expr: >-
          histogram_quantile(0.5, sum by (le) (rate(upcard_queue_wait_seconds_bucket[10m]))) > 30
          and on () sum(rate(upcard_queue_wait_seconds_count[10m])) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A busy lobby keeps half of its players waiting for over 30 s.

      - alert: UpcardIsRunningOutOfFiles
        expr: process_open_fds{job="upcard"} / process_max_fds > 0.8
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is near its limit of open files. Each connection needs one."
