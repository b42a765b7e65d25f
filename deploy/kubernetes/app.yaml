apiVersion: apps/v1
kind: Deployment
metadata:
  name: upcard
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app: upcard }
  template:
    metadata:
      labels: { app: upcard }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9100"
    spec:
      # Otherwise the Service named upcard sets UPCARD_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: upcard }
      containers:
        - name: upcard
          image: upcard
          ports:
            - { name: http, containerPort: 8000 }
            - { name: metrics, containerPort: 9100 }
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: upcard-redis, key: password }
            - { name: UPCARD_REDIS_URL, value: "redis://:$(REDIS_PASSWORD)@redis:6379" }
            # Narrow this to the addresses of your ingress controller.
            - { name: UPCARD_TRUSTED_PROXIES, value: "10.0.0.0/8" }
            - { name: UPCARD_METRICS_HOST, value: "0.0.0.0" }
            - { name: UPCARD_METRICS_PORT, value: "9100" }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
          # Not /readyz: restarting a node does not bring Redis back.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          lifecycle:
            # The ingress stops sending players here before the node sends its own away.
            preStop:
              exec: { command: [sleep, "5"] }
          resources:
            requests: { cpu: "1", memory: 512Mi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: home, mountPath: /home/upcard }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: home, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: upcard
spec:
  selector: { app: upcard }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: upcard
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: upcard }
