# Set the image here and the host name in ingress.yaml, make the secret, then: kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: upcard
resources:
  - app.yaml
  - redis.yaml
  - ingress.yaml
  - network.yaml
images:
  - name: upcard
    newName: registry.example.com/upcard
    newTag: "0.1.0"
