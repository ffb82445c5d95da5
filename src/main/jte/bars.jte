@import fulcrum.result.*
@param Chart chart
<%-- Drawn in HTML, since a picture's labels are too small to read on a phone. --%>
!{double most = Math.max(chart.reference().isPresent() ? 1 : 1e-9, chart.points().stream().mapToDouble(point -> point.estimate().value()).max().orElse(1));}
<figure class="bars">
  <figcaption>${chart.title()}</figcaption>
  @for(Chart.Point point : chart.points())
    <span>${point.category()}</span>
    <span class="track"><span style="width:${Math.round(100 * Math.max(0, point.estimate().value()) / most)}%"></span></span>
    <span class="value">${Numbers.estimate(point.estimate(), chart.unit())}</span>
  @endfor
</figure>
