# promtool test rules deploy/monitoring/alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: A backup is overdue at one and a half intervals, and never without a schedule
    interval: 1m
    input_series:
      - { series: 'arena_backup_age_seconds{instance="hourly"}', values: 0+60x120 }
      - { series: 'arena_backup_interval_seconds{instance="hourly"}', values: 3600x120 }
      - { series: 'arena_backup_age_seconds{instance="never"}', values: 0+60x120 }
      - { series: 'arena_backup_interval_seconds{instance="never"}', values: 0x120 }
    alert_rule_test:
      - { alertname: ArenaBackupOverdue, eval_time: 90m, exp_alerts: [] }
      - alertname: ArenaBackupOverdue
        eval_time: 120m
        exp_alerts:
          - exp_labels: { instance: hourly, severity: warning }
            exp_annotations:
              summary: The newest backup is 2h 0m 0s old. The log says why.
