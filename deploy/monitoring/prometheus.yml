# For a Prometheus on the `web` network of docker-compose.yml.
global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [alerts.yml]
scrape_configs:
  - job_name: upcard
    static_configs:
      - targets: ["app1:9100", "app2:9100"]
