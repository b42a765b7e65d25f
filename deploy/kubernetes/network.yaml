apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    matchLabels: { app: redis }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app: upcard }
      ports:
        - port: redis
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: upcard
spec:
  podSelector:
    matchLabels: { app: upcard }
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: http
    - from:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: monitoring }
      ports:
        - port: metrics
